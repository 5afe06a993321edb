import { s } from "../../../strings/blind-justice";
import { w } from "../../../strings/blind-justice-ways";
import type { Firm, Game } from "../model";

/** In a short game, this stands where a firm's court would. */
export function casesTried({ state: { short_game } }: Game, seat: number) {
  return short_game ? w.tried(short_game.tried[seat] ?? 0, short_game.trials_each) : null;
}

/** For a firm that has the money for the next court. Only the app's board knows where its pawn is. */
export function nextCourt({ state: { board } }: Game, firm: Firm) {
  if (!firm.can_advance) return null;
  return board?.pawns.some(({ seat, on_arrow }) => seat === firm.seat && !on_arrow) ? w.needsArrow : s.canAdvance;
}
