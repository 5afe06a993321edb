import { useState } from "preact/hooks";
import type { GameId } from "../api/types";
import { Loading } from "../app/lazy";
import { recall, remember } from "../app/storage";
import { games } from "../games/registry";
import { t } from "../strings/shell";
import { Choice } from "../ui/controls";

type Options = Record<string, unknown>;

/** The options that this phone last chose for a game. An owner's own cards are among them. */
export const chosenOptions = (game: GameId) => recall<Options>(`options:${game}`, {});

/** A form for a game's options, and the options as they are to be sent. */
export function useOptions(game: GameId, players: string[]) {
  const [edited, setEdited] = useState<Partial<Record<GameId, Options>>>({});
  const options = edited[game] ?? chosenOptions(game);
  const screens = games[game].screens();
  // From the newest options, because a sheet that edits them holds this function from when it opened.
  const onChange = (changed: Options) => {
    const next = { ...options, ...chosenOptions(game), ...changed };
    remember(`options:${game}`, next);
    setEdited((all) => ({ ...all, [game]: next }));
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
