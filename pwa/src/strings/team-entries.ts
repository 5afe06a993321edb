import type { Wording } from "../api/types";

export const firmsHeading = "Firms, clockwise";

/** For the journal, which tells of the teams before any game's words have loaded. */
export const teamEntries: Wording<"member-joined" | "member-moved" | "member-left" | "teams-spread"> = {
  "member-joined": ({ name, firm }) => `${name} joins ${firm}`,
  "member-moved": ({ name, firm }) => `${name} moves to ${firm}`,
  "member-left": ({ name, firm }) => `${name} leaves ${firm}`,
  "teams-spread": () => "The Clerk evens out the firms",
};
