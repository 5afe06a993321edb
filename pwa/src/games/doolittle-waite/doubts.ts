import { d } from "../../strings/doolittle-waite";
import type { Warning } from "../../ui/ask-first";
import limits from "./limits.json";
import type { Game } from "./model";

const MOST_FROM_CARDS = limits.hand * Math.max(...limits.cards.plaintiff.damages);

/** Gives the Case's Damages if the amount is more than any hand could win at its trial. */
function beyondTheCase({ state }: Game, amount: number): number | undefined {
  const damages = state.case?.damages ?? 0;
  return amount > damages + MOST_FROM_CARDS ? damages : undefined;
}

/** For a pad's `doubt`. */
export const doubtAt = (table: Game) => (amount: number) => {
  const damages = beyondTheCase(table, amount);
  return damages !== undefined && d.doubt.line(damages);
};

/** For a `Move` whose amount was probably typed in dollars on a pad that counts thousands. */
export function warningAt(table: Game, amount: number | null): Warning | null {
  const damages = amount === null ? undefined : beyondTheCase(table, amount);
  if (amount === null || damages === undefined) return null;
  const { title, text, yes, no } = d.doubt;
  return { title: title(amount), text: text(damages), yes, no };
}
