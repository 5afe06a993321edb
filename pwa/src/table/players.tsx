import { useState } from "preact/hooks";
import type { Schemas, View } from "../api/types";
import { ask, change } from "../session/commands";
import { liveTable } from "../session/store";
import { m } from "../strings/more";
import { t } from "../strings/shell";
import { Button, Form, TextField } from "../ui/controls";
import { go } from "../ui/router";
import { presenceOf, Who } from "../ui/seat";
import { closeAfter, openSheet } from "../ui/sheet";
import { useLobby } from "./invite";

type Purpose = NonNullable<Schemas["RejoinPurposeInput"]["purpose"]>;

function CodeToType({ code, rejoinCode, purpose }: { code: string; rejoinCode: string; purpose: Purpose }) {
  const lobby = useLobby(code);
  const { origin } = lobby?.ok ? new URL(lobby.data.join_url) : location;
  return (
    <>
      <p>{purpose === "display" ? m.screenHow(origin, code) : m.rejoinHow(code)}</p>
      <p class="code card centred">{rejoinCode}</p>
      <p class="muted small">{m.codeLife}</p>
      {purpose === "display" && (
        <Button icon="screen" onClick={() => go(`/screen/${code}`)}>
          {m.showHere}
        </Button>
      )}
    </>
  );
}

export async function showCode({ code }: View, purpose: Purpose) {
  const issued = await ask<Schemas["RejoinCode"]>("POST", `/tables/${code}/rejoin-codes`, { purpose });
  const title = { move: m.movePhone, teammate: m.addTeammate, display: m.bigScreen }[purpose];
  if (issued) openSheet(title, <CodeToType code={code} rejoinCode={issued.rejoin_code} purpose={purpose} />);
}

function Rename({ table, seat }: { table: View; seat: View["seats"][number] }) {
  const [name, setName] = useState(seat.name);
  return (
    <Form onSubmit={() => closeAfter(change(table, `seats/${seat.seat}`, { name }, "PATCH"))}>
      <TextField label={t.playerName} value={name} onInput={setName} maxLength={40}>
        <Button kind="primary">{t.save}</Button>
      </TextField>
    </Form>
  );
}

function SeatActions({ table, seat }: { table: View; seat: View["seats"][number] }) {
  const { you } = table;
  const inCharge = you.clerk || you.seat === seat.seat;
  const act = (path: string, body?: object) => () => closeAfter(change(table, path, body));
  const claim = () => closeAfter(ask("POST", `/tables/${table.code}/seats`, { name: seat.name }));
  const actions: [shown: boolean, text: string, run: () => unknown][] = [
    [you.seat === null && !seat.claimed, m.takeThisSeat, claim],
    [you.clerk && seat.claimed && seat.seat !== you.seat, m.makeClerk, act("clerk", { seat: seat.seat })],
    [inCharge, m.rename, () => openSheet(m.rename, <Rename table={table} seat={seat} />)],
    [inCharge && seat.claimed, m.freeSeat, act(`seats/${seat.seat}/free`)],
    [inCharge && table.status === "playing", m.goHome, act(`seats/${seat.seat}/leave`)],
  ];
  return (
    <div class="row">
      {actions.map(
        ([shown, text, run]) =>
          shown && (
            <Button key={text} label={`${text}: ${seat.name}`} onClick={run}>
              {text}
            </Button>
          ),
      )}
    </div>
  );
}

export function Players() {
  const table: View = liveTable();
  const { you } = table;
  return (
    <>
      {table.seats.map((seat) => (
        <section key={seat.seat} class="card stack">
          <div class="spread">
            <Who table={table} seat={seat.seat} />
            <small class="muted">
              {table.clerk.seat === seat.seat && `${t.clerk} · `}
              {t.presence[presenceOf(seat)]}
            </small>
          </div>
          {!seat.left && <SeatActions table={table} seat={seat} />}
        </section>
      ))}
      <div class="row">
        <Button onClick={() => showCode(table, "move")}>{m.movePhone}</Button>
        {you.seat !== null && <Button onClick={() => showCode(table, "teammate")}>{m.addTeammate}</Button>}
      </div>
    </>
  );
}
