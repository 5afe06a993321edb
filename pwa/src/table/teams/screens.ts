import "./teams.css";

export { TeamJoin } from "./join";
export { confirmRemoval, Gathering, Team, TeamTools } from "./roster";
