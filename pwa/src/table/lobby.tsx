import { useEffect, useState } from "preact/hooks";
import type { View } from "../api/types";
import { club, refreshClub } from "../session/club";
import { ask, change } from "../session/commands";
import { lazy } from "../session/lazy";
import { homeWords } from "../strings/home";
import { t } from "../strings/shell";
import { firmsHeading } from "../strings/team-entries";
import { Button, Choice, Form, IconButton, TextField } from "../ui/controls";
import { useDraft } from "../ui/draft";
import { Actions, HttpsHint, Stage } from "../ui/page";
import { Who } from "../ui/seat";
import { openSheet } from "../ui/sheet";
import { AddComputerButton, computersPlay } from "./computers";
import { useGame } from "./games";
import { isVacant } from "./holder";
import { Invite } from "./invite";
import { tipsOn } from "./teaching/memory";
import { Primer } from "./teaching/primer";
import { hasTeams, mayRemoveFirm, Team, TeamTools } from "./teams";

const OptionsEditor = lazy(async () => (await import("./options")).OptionsEditor);
const Regulars = lazy(async () => (await import("./options")).LobbyRegulars);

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
          {table.you.seat === null && isVacant(seat) && !hasTeams(table) && (
            <Button kind="quiet" label={t.labelled(t.thisIsMe, seat.name)} onClick={claim}>
              {t.thisIsMe}
            </Button>
          )}
          <IconButton icon="up" label={t.moveUp(seat.name)} disabled={seat.seat === 0} onClick={moveUp} />
          <IconButton
            icon="close"
            label={t.remove(seat.name)}
            onClick={async () =>
              (await mayRemoveFirm(seat)) && change(table, `seats/${seat.seat}`, undefined, "DELETE")
            }
          />
        </span>
      )}
      {hasTeams(table) && !seat.computer && <Team table={table} seat={seat} />}
    </li>
  );
}

export function Lobby({ table }: { table: View }) {
  const [firstName, setFirstName] = useState<string | null>(null);
  const [editing, setEditing] = useState(false);
  const [typed, setTyped, discardTyped] = useDraft(`lobby:${table.code}:player`, "");
  useEffect(() => void (table.you.clerk && refreshClub()), [table.you.clerk]);
  const { seats, roles, screens } = useGame(table.game);
  // Fetched now, so that the game opens at once.
  screens();
  if (editing && table.you.clerk) return <OptionsEditor table={table} onBack={() => setEditing(false)} />;
  const mayAdd = table.you.clerk && !hasTeams(table) && table.seats.length < seats[1];
  // A name that was typed but not yet added is meant too, unless its owner has joined meanwhile.
  const seated = table.seats.some((seat) => seat.name.toLowerCase() === typed.trim().toLowerCase());
  const newcomer = mayAdd && !seated ? typed.trim() : "";
  const missing = seats[0] - table.seats.length - (newcomer ? 1 : 0);
  const add = async () => {
    const added = await change(table, "players", { name: typed.trim() });
    if (added) discardTyped();
    return added;
  };
  const start = async () => (!newcomer || (await add())) && change(table, "start", { first: first?.seat });
  const first = table.seats.find((seat) => seat.name === firstName);
  const starters = [[null, t.byLot] as const, ...table.seats.map(({ name }) => [name, name] as const)];
  // A guest has nothing to do but read. The Clerk's own work comes first.
  const readsFirst = !table.you.clerk && tipsOn.value;
  return (
    <>
      <Stage>
        {readsFirst && <Primer table={table} />}
        <Invite code={table.code} />
        <h2 class="label">{hasTeams(table) ? firmsHeading : t.players}</h2>
        <ol class="rows">
          {table.seats.map((seat) => (
            <SeatRow key={seat.name} table={table} seat={seat} />
          ))}
        </ol>
        {hasTeams(table) && <TeamTools table={table} />}
        {mayAdd && (
          <Form onSubmit={() => typed.trim() && add()}>
            <TextField label={t.playerName} value={typed} onInput={setTyped} maxLength={40}>
              <Button icon="plus">{t.add}</Button>
            </TextField>
          </Form>
        )}
        {mayAdd && Boolean(club.value?.regulars.length) && (
          <Button icon="people" onClick={() => openSheet(homeWords.addRegulars, <Regulars most={seats[1]} />)}>
            {homeWords.addRegulars}
          </Button>
        )}
        {table.you.clerk && computersPlay(table) && table.seats.length < seats[1] && <AddComputerButton />}
        {table.you.clerk && !roles && missing <= 0 && (
          <Choice<string | null>
            label={t.first}
            options={starters}
            value={first?.name ?? null}
            onChange={setFirstName}
          />
        )}
        <div class="spread">
          <p class="muted">{t.cardsFrom[table.options.cards]}</p>
          {table.you.clerk && (
            <Button kind="quiet" onClick={() => setEditing(true)}>
              {t.options}
            </Button>
          )}
        </div>
        {!readsFirst && <Primer table={table} />}
        <HttpsHint />
      </Stage>
      <Actions>
        {table.you.clerk ? (
          <Button kind="primary" icon="gavel" disabled={missing > 0} onClick={start}>
            {missing > 0 ? t.needPlayers(missing) : t.start}
          </Button>
        ) : (
          <p class="waiting muted">{t.waitingForStart}</p>
        )}
      </Actions>
    </>
  );
}
