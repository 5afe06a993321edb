import type { GameId } from "../api/types";
import { club, clubNote, keepNote } from "../session/club";
import type { ShelfSet } from "../session/club-types";
import { recall } from "../ui/storage";
import type { Form, GameSetup } from "./contract";
import { enteredIn, isReadable, withCards } from "./forms";
import { releasedKey } from "./released";

const noteName = (game: GameId) => `set:${game}`;

/** Remembers which set the club plays a game with, or with null that it has gone back to the app's cards. */
export async function noteUsualSet(game: GameId, id: string | null): Promise<boolean> {
  return (clubNote(noteName(game)) ?? null) === id || keepNote(noteName(game), id);
}

export const hasUsualSet = (game: GameId) => Boolean(clubNote(noteName(game)));

/** What a new table starts from: the club's last game, with any corrections made to its cards on the shelf since. */
export function usualForm(game: GameId, setup: GameSetup, sets: ShelfSet[]): Form {
  const last = club.value?.setups.find((played) => played.game === game);
  const set = sets.find(({ id, options }) => id === clubNote(noteName(game)) && isReadable(setup, options));
  if (!last) return set?.options ?? recall<Form>(releasedKey(game), {});
  const cards = set?.ready && set.updated_ms > last.at_ms && enteredIn(setup, set.options);
  return cards ? withCards(setup, last.options, cards) : last.options;
}
