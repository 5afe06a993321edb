import { useState } from "preact/hooks";
import type { View } from "../api/types";
import { ask, change } from "../session/commands";
import { t } from "../strings/shell";
import { Button, Choice, Form, IconButton, TextField } from "../ui/controls";
import { Actions, HttpsHint, Stage } from "../ui/page";
import { Who } from "../ui/seat";
import { useGame } from "./games";
import { Invite } from "./invite";
import { type Options, useOptions } from "./options";

function AddPlayer({ onAdd }: { onAdd: (name: string) => Promise<unknown> }) {
  const [name, setName] = useState("");
  return (
    <Form onSubmit={async () => name.trim() && (await onAdd(name.trim())) && setName("")}>
      <TextField label={t.playerName} value={name} onInput={setName} maxLength={40}>
        <Button icon="plus">{t.add}</Button>
      </TextField>
    </Form>
  );
}

function OptionsEditor({ table, given, onDone }: { table: View; given: Options; onDone: () => void }) {
  const names = table.seats.map((seat) => seat.name);
  const { form, options, ready } = useOptions(table.game, names, given);
  const save = async () => (await change(table, "options", { options }, "PUT")) && onDone();
  return (
    <>
      <Stage>{form}</Stage>
      <Actions>
        <div class="row">
          <Button onClick={onDone}>{t.back}</Button>
          <Button kind="primary" disabled={!ready} onClick={save}>
            {t.save}
          </Button>
        </div>
      </Actions>
    </>
  );
}

function SeatRow({ table, seat }: { table: View; seat: View["seats"][number] }) {
  const moveUp = () => {
    const order = table.seats.map((other) => other.seat);
    order.splice(seat.seat - 1, 2, seat.seat, seat.seat - 1);
    return change(table, "seat-order", { order });
  };
  const claim = () => ask("POST", `/tables/${table.code}/seats`, { name: seat.name });
  const role = useGame(table.game).roles?.[seat.seat];
  return (
    <li>
      <Who table={table} seat={seat.seat} />
      {role && role !== seat.name && <span class="tag brass">{role}</span>}
      {table.clerk.seat === seat.seat && <span class="tag brass">{t.clerk}</span>}
      {table.you.clerk && (
        <span class="tools">
          {table.you.seat === null && !seat.claimed && (
            <Button kind="quiet" label={`${t.thisIsMe}: ${seat.name}`} onClick={claim}>
              {t.thisIsMe}
            </Button>
          )}
          <IconButton icon="up" label={t.moveUp(seat.name)} disabled={seat.seat === 0} onClick={moveUp} />
          <IconButton
            icon="close"
            label={t.remove(seat.name)}
            onClick={() => change(table, `seats/${seat.seat}`, undefined, "DELETE")}
          />
        </span>
      )}
    </li>
  );
}

export function Lobby({ table }: { table: View }) {
  const [firstName, setFirstName] = useState<string | null>(null);
  const [editing, setEditing] = useState<{ options: Options }>();
  const { seats, roles, screens } = useGame(table.game);
  // Fetched now, so that the game opens at once.
  screens();
  if (editing && table.you.clerk)
    return <OptionsEditor table={table} given={editing.options} onDone={() => setEditing(undefined)} />;
  const missing = seats[0] - table.seats.length;
  const first = table.seats.find((seat) => seat.name === firstName);
  const starters = [[null, t.byLot] as const, ...table.seats.map(({ name }) => [name, name] as const)];
  return (
    <>
      <Stage>
        <Invite code={table.code} />
        <h2 class="label">{t.players}</h2>
        <ol class="rows">
          {table.seats.map((seat) => (
            <SeatRow key={seat.name} table={table} seat={seat} />
          ))}
        </ol>
        {table.you.clerk && table.seats.length < seats[1] && (
          <AddPlayer onAdd={(name) => change(table, "players", { name })} />
        )}
        {table.you.clerk && !roles && missing <= 0 && (
          <Choice<string | null>
            label={t.first}
            options={starters}
            value={first?.name ?? null}
            onChange={setFirstName}
          />
        )}
        <div class="spread">
          <p class="muted">
            {t.cards}: {t.cardModes[table.options.cards].toLowerCase()}
          </p>
          {table.you.clerk && (
            <Button kind="quiet" onClick={async () => setEditing(await ask("GET", `/tables/${table.code}/options`))}>
              {t.options}
            </Button>
          )}
        </div>
        <HttpsHint />
      </Stage>
      <Actions>
        {table.you.clerk ? (
          <Button
            kind="primary"
            icon="gavel"
            disabled={missing > 0}
            onClick={() => change(table, "start", { first: first?.seat })}
          >
            {missing > 0 ? t.needPlayers(missing) : t.start}
          </Button>
        ) : (
          <p class="waiting muted">{t.waitingForStart}</p>
        )}
      </Actions>
    </>
  );
}
