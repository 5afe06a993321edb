import { plural, t } from "@lingui/core/macro";
import type { Wording } from "../api/types";
import { s } from "./blind-justice";
import type { Names } from "./blind-justice-journal";
import { money } from "./format";

const spaces = { recess: s.recess, jury: s.juryCase, settlement: s.settlement, chance: s.chance };
type Kind = keyof typeof spaces;

/** The app's board and the short game, in play. */
export const w = {
  board: t`The board`,
  spaces,
  space: (kind: Kind, amount: number | null) =>
    amount
      ? t({
          comment: "A space of the board, as in “Ann is on {space}”.",
          message: `a ${{ amount: money(amount) }} Settlement`,
        })
      : spaces[kind],
  thousands: (amount: number) =>
    t({ comment: "On a small space of the board: keep it as short.", message: `$${{ thousands: amount / 1000 }}K` }),
  stands: (name: string, space: string, court: string, arrow: boolean) =>
    arrow
      ? t`${name} is on ${space} in the ${court}, at an entrance arrow.`
      : t`${name} is on ${space} in the ${court}.`,
  roll: t`Roll the die`,
  rollFor: (name: string) => t`Roll for ${name}`,
  stayAndRoll: t`Stay in this court, and roll`,
  thenRoll: t`Then roll`,
  wins: t`It wins the game`,
  needsArrow: t`Needs an arrow`,
  whoIsSued: (amount: number) => t`An even roll wins ${{ amount: money(amount) }} × the die. Who is sued?`,
  choosing: (name: string) => t`${name} picks a firm to sue`,
  sue: (name: string) => t`Sue ${name}`,
  drawing: (name: string) => t`${name} draws a Chance card`,
  enterCard: t`Enter the Chance card`,

  reEnter: t`Start a new firm`,
  caseOf: (place: number, cases: number) => t`Case ${place} of ${cases}`,
  tried: (tried: number, each: number) => t`${tried} of ${each} tried`,
  richestWins: t`The richest firm wins`,
  nextCase: t`Take the next case`,
  allTried: (each: number) =>
    plural(each, { one: "Most cash after # case each", other: "Most cash after # cases each" }),
  totals: (trials: number, paid: number) =>
    plural(trials, { one: `# trial paid ${{ paid: money(paid) }}.`, other: `# trials paid ${{ paid: money(paid) }}.` }),
  record: t`Print the result`,
  recordTitle: t`The court’s record`,
};

export const wayEvents: Wording<"landed" | "nobody-to-sue", Names> = {
  // What follows in the same step names every other kind of space.
  landed: ({ who, amount }) => (amount ? t`${who} lands on a ${{ amount: money(amount) }} Settlement` : null),
  "nobody-to-sue": () => s.nobodyToSue,
};
