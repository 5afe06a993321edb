import type { Schemas } from "../api/types";
import { historyWords as words } from "../strings/club-history";
import { markedName } from "../strings/computers";

type Result = Pick<Schemas["GameResult"], "game" | "players">;
type Player = Schemas["ResultPlayer"];

const MOST_NAMED = 4;

/** J'Accuse! has no winner. The club counts everyone who wasn't arrested as having won. */
export const onlyLosers = (game: string) => game === "jaccuse";

/** Those whom the game's end singles out: its winners, or those who were arrested. */
export function singledOut({ game, players }: Result): Player[] {
  const stayed = players.filter(({ left }) => !left);
  if (onlyLosers(game)) return stayed.filter(({ won, place }) => !won && place > 1);
  const winners = players.filter(({ won }) => won);
  return winners.length === stayed.length && stayed.length > 1 ? [] : winners;
}

export function headline(result: Result): string {
  const names = singledOut(result).map(markedName);
  if (!onlyLosers(result.game)) return names.length ? words.wins(names) : words.draw;
  return names.length ? words.arrested(names) : words.noneFree;
}

/** Who else was there to the end. */
export function byline(result: Result): string {
  const singled = singledOut(result);
  const others = result.players.filter((player) => !singled.includes(player) && !player.left);
  const names = others.sort((one, other) => one.place - other.place).map(markedName);
  if (!names.length) return words.restWentHome;
  const named =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), words.others(names.length - MOST_NAMED + 1)]
      : names;
  if (!singled.length) return words.between(named);
  return onlyLosers(result.game) ? words.walkedFree(named) : words.aheadOf(named);
}

/** Equal ratings share a rank. The standings come with the highest first. */
export const rankAmong = (standings: { rating: number }[], rating: number) =>
  1 + standings.findIndex((other) => other.rating === rating);
