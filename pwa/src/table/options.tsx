import { useRef, useState } from "preact/hooks";
import type { GameId } from "../api/types";
import { Loading } from "../session/lazy";
import { t } from "../strings/shell";
import { Choice } from "../ui/controls";
import { recall, remember } from "../ui/storage";
import { useGame } from "./games";

export type Options = Record<string, unknown>;

/** The options that this phone last chose for a game. An owner's own cards are among them. */
const chosenOptions = (game: GameId) => recall<Options>(`options:${game}`, {});

/** A form for a game's options, and the options as they are to be sent. It starts from `given`, or the last choice. */
export function useOptions(game: GameId, players: string[], given?: Options) {
  // A ref, because a sheet that edits them holds `onChange` from when it opened.
  const edited = useRef<Partial<Record<GameId, Options>>>({});
  const [, redraw] = useState(0);
  const current = () => edited.current[game] ?? given ?? chosenOptions(game);
  const options = current();
  const screens = useGame(game).screens();
  const onChange = (changed: Options) => {
    edited.current[game] = { ...current(), ...changed };
    // Only what changed, so that another table's options don't wipe an owner's own cards from this phone.
    remember(`options:${game}`, { ...chosenOptions(game), ...changed });
    redraw((count) => count + 1);
  };
  const form = (
    <>
      <Choice
        label={t.cards}
        options={Object.entries(t.cardModes)}
        value={options.cards ?? "box"}
        onChange={(cards) => onChange({ cards })}
      />
      {screens ? (
        <screens.Options options={options} onChange={onChange} players={players} />
      ) : (
        <Loading failed={screens === null} />
      )}
    </>
  );
  return { form, ready: Boolean(screens), options: screens?.finalOptions?.(options) ?? options };
}
