import type { Wording } from "../api/types";
import { s } from "./blind-justice";
import type { Names } from "./blind-justice-journal";
import { count, money, number, sentences } from "./format";

const spaces = { recess: s.recess, jury: s.juryCase, settlement: s.settlement, chance: s.chance };
type Kind = keyof typeof spaces;

/** The app's board and the short game, in play. */
export const w = sentences({
  board: "The board",
  spaces,
  space: (kind: Kind, amount: number | null) => (amount ? `a ${money(amount)} Settlement` : spaces[kind]),
  thousands: (amount: number) => `$${number(amount / 1000)}K`,
  stands: (name: string, space: string, court: string, arrow: boolean) =>
    `${name} is on ${space} in the ${court}${arrow ? ", at an entrance arrow" : ""}.`,
  roll: "Roll the die",
  rollFor: (name: string) => `Roll for ${name}`,
  stayAndRoll: "Stay in this court, and roll",
  thenRoll: "Then roll",
  wins: "It wins the game",
  needsArrow: "Needs an arrow",
  whoIsSued: (amount: number) => `An even roll wins ${money(amount)} × the die. Who is sued?`,
  choosing: (name: string) => `${name} picks a firm to sue`,
  sue: (name: string) => `Sue ${name}`,
  drawing: (name: string) => `${name} draws a Chance card`,
  enterCard: "Enter the Chance card",

  reEnter: "Start a new firm",
  caseOf: (place: number, cases: number) => `Case ${number(place)} of ${number(cases)}`,
  tried: (tried: number, each: number) => `${number(tried)} of ${number(each)} tried`,
  richestWins: "The richest firm wins",
  nextCase: "Take the next case",
  allTried: (each: number) => `Most cash after ${count(each, "case")} each`,
  totals: (trials: number, paid: number) => `${count(trials, "trial")} paid ${money(paid)}.`,
  record: "Print the result",
  recordTitle: "The court’s record",
});

export const wayEvents = sentences<Wording<"landed" | "nobody-to-sue", Names>>({
  // What follows in the same step names every other kind of space.
  landed: ({ who, amount }) => (amount ? `${who} lands on a ${money(amount)} Settlement` : null),
  "nobody-to-sue": () => s.nobodyToSue,
});
