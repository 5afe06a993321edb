import { useEffect, useState } from "preact/hooks";
import { request } from "../api/client";
import type { GameId, Schemas, View } from "../api/types";
import { ask, change } from "../session/commands";
import { view } from "../session/store";
import { Regulars } from "../setup/chips";
import type { Form } from "../setup/contract";
import { type OptionsForm, useOptionsForm } from "../setup/form";
import { gameTitles } from "../strings/notices";
import { shelfWords as words } from "../strings/shelf";
import { t } from "../strings/shell";
import { closeOnBack } from "../ui/back";
import { Button, Choice } from "../ui/controls";
import { Actions, Stage, Strip } from "../ui/page";
import { go } from "../ui/router";
import { closeSheet } from "../ui/sheet";
import { useGame, useGames } from "./games";

interface EditorProps {
  table: View;
  onBack: () => void;
}

/** All of the table's options, which a view doesn't hold. They are read again if another phone may have changed them. */
function useTableOptions({ code, version }: View) {
  const [options, setOptions] = useState<Form>();
  const [trouble, setTrouble] = useState<string>();
  const read = async () => {
    const reply = await request<{ options: Form }>("GET", `/tables/${code}/options`);
    if (reply.ok) setOptions(reply.data.options);
    setTrouble(reply.ok ? undefined : reply.problem.detail);
  };
  useEffect(() => void read(), [version]);
  const notice = trouble && !options && (
    <Strip warning text={trouble}>
      <Button onClick={read}>{words.tryAgain}</Button>
    </Strip>
  );
  return { options, notice };
}

function Buttons(props: { onBack: () => void; form: OptionsForm; deed: string; onDeed: () => unknown }) {
  useEffect(() => {
    scrollTo(0, 0);
    return closeOnBack(props.onBack);
  }, []);
  return (
    <Actions>
      <div class="row">
        <Button onClick={props.onBack}>{t.back}</Button>
        <Button kind="primary" disabled={!props.form.submit} onClick={props.onDeed}>
          {props.deed}
        </Button>
      </div>
    </Actions>
  );
}

export function OptionsEditor({ table, onBack }: EditorProps) {
  const { options, notice } = useTableOptions(table);
  const form = useOptionsForm({
    game: table.game,
    setup: useGame(table.game).setup(),
    draftKey: `options:${table.code}`,
    players: table.seats.map((seat) => seat.name),
    start: options,
  });
  const send = async (_: Form, changes: Form) =>
    Object.keys(changes).length ? change(table, "options", { options: changes }, "PATCH") : table;
  const save = async () => (await form.submit?.(send)) && onBack();
  return (
    <>
      {notice}
      <Stage>{!notice && form.fields}</Stage>
      <Buttons onBack={onBack} form={form} deed={t.save} onDeed={save} />
    </>
  );
}

export function NextGame({ table, onBack }: EditorProps) {
  const [game, setGame] = useState<GameId>(table.game);
  const games = useGames();
  const { options, notice } = useTableOptions(table);
  const sameGame = game === table.game;
  const players = table.seats.filter((seat) => !seat.left).map((seat) => seat.name);
  const form = useOptionsForm({
    game,
    setup: games[game].setup(),
    draftKey: `again:${table.code}:${game}`,
    players,
    start: sameGame ? options : "usual",
  });
  const fitting = (Object.keys(games) as GameId[])
    .filter((id) => players.length <= games[id].seats[1])
    .map((id) => [id, gameTitles[id]] as const);
  const send = (all: Form, changes: Form) =>
    ask<Schemas["Admission"]>("POST", `/tables/${table.code}/again`, sameGame ? { changes } : { game, options: all });
  const open = async () => {
    const next = await form.submit?.(send);
    if (next) go(`/t/${next.code}`);
  };
  return (
    <>
      {notice}
      <Stage>
        <Choice label={t.nextGame} options={fitting} value={game} onChange={setGame} />
        {!(notice && sameGame) && form.fields}
      </Stage>
      <Buttons onBack={onBack} form={form} deed={t.openTheTable} onDeed={open} />
    </>
  );
}

/** A sheet, in which the names keep their places while the lobby behind it grows. */
export function LobbyRegulars({ most }: { most: number }) {
  const table = view.value;
  if (!table) return null;
  return (
    <>
      <Regulars
        seated={table.seats.map((seat) => seat.name)}
        full={table.seats.length >= most}
        onSeat={(name) => change(table, "players", { name })}
      />
      <Button kind="primary" onClick={closeSheet}>
        {words.done}
      </Button>
    </>
  );
}
