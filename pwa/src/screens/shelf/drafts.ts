import type { GameId } from "../../api/types";
import type { Source, Version } from "../../setup/sets";
import { useDraft } from "../../ui/draft";

/** A set while it is edited. It is whole, so that it opens without the server, and even if the set has gone. */
export interface SetDraft extends Version {
  game: GameId;
  /** What the editing started from. A new set has none. */
  source?: Source;
}

/** By a set's id, or by its game while it is new. Undefined until something is changed. */
export const useSetDraft = (which: string) => useDraft<SetDraft | undefined>(`set:${which}`, undefined);
