import { useState } from "preact/hooks";
import type { GameId, Schemas, Table, View } from "../api/types";
import { ask } from "../session/commands";
import { gameTitles } from "../strings/notices";
import { t } from "../strings/shell";
import { Button, Choice } from "../ui/controls";
import { Icon } from "../ui/icons";
import { Actions, Stage } from "../ui/page";
import { go } from "../ui/router";
import type { GameScreens } from "./contract";
import { Dock } from "./dock";
import { useGames } from "./games";
import { MoneyStory } from "./on-demand";
import { useOptions } from "./options";
import { outcomeOf } from "./wording";

export function Outcome({ table }: { table: View }) {
  return (
    <section class="outcome">
      <Icon name={table.winners.length ? "trophy" : "gavel"} />
      <p class="label">{t.adjourned}</p>
      <h2>{outcomeOf(table)}</h2>
    </section>
  );
}

function NextGame({ table, onBack }: { table: View; onBack: () => void }) {
  const [game, setGame] = useState<GameId>(table.game);
  const names = table.seats.filter((seat) => !seat.left).map((seat) => seat.name);
  const { form, options, ready } = useOptions(game, names);
  const games = useGames();
  const fitting = (Object.keys(games) as GameId[])
    .filter((id) => names.length <= games[id].seats[1])
    .map((id) => [id, gameTitles[id]] as const);
  const open = async () => {
    const next = await ask<Schemas["Admission"]>("POST", `/tables/${table.code}/again`, { game, options });
    if (next) go(`/t/${next.code}`);
  };
  return (
    <>
      <Stage>
        <Choice label={t.nextGame} options={fitting} value={game} onChange={setGame} />
        {form}
      </Stage>
      <Actions>
        <div class="row">
          <Button onClick={onBack}>{t.back}</Button>
          <Button kind="primary" disabled={!ready} onClick={open}>
            {t.openTheTable}
          </Button>
        </div>
      </Actions>
    </>
  );
}

export function Result({ table, screens }: { table: Table; screens: GameScreens }) {
  const [again, setAgain] = useState(false);
  if (again) return <NextGame table={table} onBack={() => setAgain(false)} />;
  return (
    <>
      <Stage>
        <Outcome table={table} />
        <screens.Summary table={table} />
        <MoneyStory />
      </Stage>
      <Dock>
        {table.you.clerk && (
          <Button kind={table.next_table ? "quiet" : "primary"} icon="redo" onClick={() => setAgain(true)}>
            {t.playAgain}
          </Button>
        )}
      </Dock>
    </>
  );
}
