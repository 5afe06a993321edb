import { count } from "./format";

const DAY_MS = 24 * 3600 * 1000;

export const homeWords = {
  again: (agoMs: number) =>
    agoMs > 4 * DAY_MS && agoMs < 13 * DAY_MS ? "Last week’s game again" : "Your last game again",
  addRegulars: "Add regulars",
  shelf: "Your shelf",
  club: "Your club",
  followed: "The club you follow",
  history: "Standings and history",
  questions: (cases: number) => `Your Verdict Book and a game disagree on ${count(cases, "case")}.`,
  decide: "Decide",
  getBackIn: "Get back in",
  shutOut: "A keeper has shut this phone out of its club. Ask them for a new link.",
};
