import type { Schemas, View } from "../api/types";
import { ask, change } from "../session/commands";
import { liveTable } from "../session/store";
import { computerSheetWords } from "../strings/computer-sheets";
import { computerWords } from "../strings/computers";
import { m } from "../strings/more";
import { phoneWords } from "../strings/phones";
import { t } from "../strings/shell";
import { askFirst, type Warning } from "../ui/ask-first";
import { Button, Form, TextField } from "../ui/controls";
import { useDraft } from "../ui/draft";
import { go } from "../ui/router";
import { presenceOf, Who } from "../ui/seat";
import { closeAfter, openSheet } from "../ui/sheet";
import { computersPlay } from "./computers";
import { couldSeatComputer, GiveSeat } from "./computers/seating";
import { isVacant } from "./holder";
import { useLobby } from "./invite";
import { hasTeams, Team, TeamTools } from "./teams";

type Seat = View["seats"][number];
type Purpose = NonNullable<Schemas["RejoinPurposeInput"]["purpose"]>;

function CodeToType({ code, rejoinCode, purpose }: { code: string; rejoinCode: string; purpose: Purpose }) {
  const lobby = useLobby(code);
  const { origin } = lobby?.ok ? new URL(lobby.data.join_url) : location;
  const how = purpose === "display" ? m.screenHow(origin, code) : m.rejoinHow(code);
  return (
    <>
      <p>
        {/* The address may break before its path, and not inside the table's code. */}
        {how.split(/(?=\/screen)/).flatMap((part) => [part, <wbr key={part} />])}
      </p>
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

function Rename({ table, seat }: { table: View; seat: Seat }) {
  const [name, setName] = useDraft(`${table.code}:rename:${seat.name}`, seat.name);
  return (
    <Form onSubmit={() => closeAfter(change(table, `seats/${seat.seat}`, { name }, "PATCH"))}>
      <TextField label={t.playerName} value={name} onInput={setName} maxLength={40}>
        <Button kind="primary">{t.save}</Button>
      </TextField>
    </Form>
  );
}

/** What becomes of the phones that hold a seat when it is given up. */
function fateOfPhones({ you, clerk }: View, { seat, name, claimed }: Seat): string {
  if (seat === you.seat) return you.clerk ? phoneWords.clerkStays : phoneWords.shutsMeOut;
  return claimed && seat !== clerk.seat ? phoneWords.shutsOut(name) : "";
}

function SeatActions({ table, seat }: { table: View; seat: Seat }) {
  const { you } = table;
  const { name } = seat;
  const teams = hasTeams(table);
  const inCharge = you.clerk || (you.seat === seat.seat && !teams);
  // In the lobby the seats can be put in another order while the question is up.
  const unchanged = () => {
    const now = liveTable().seats[seat.seat];
    return now?.name === name && now.claimed === seat.claimed && !now.left && liveTable().you.clerk === you.clerk;
  };
  const sameSeat = () => liveTable().seats[seat.seat]?.name === name && liveTable().you.clerk;
  const afterAsking = (warning: Warning, path: string, body?: object) => async () =>
    (await askFirst({ ...warning, while: unchanged })) && closeAfter(change(table, path, body));
  const fate = fateOfPhones(table, seat);
  const free = { title: phoneWords.freeSeat(name), text: `${fate} ${phoneWords.seatOpen}`, yes: m.freeSeat };
  const leave = {
    title: phoneWords.goHome(name),
    text: `${phoneWords.carriesOn(name)} ${fate}`,
    yes: phoneWords.goesHome,
  };
  const handOver = { title: phoneWords.makeClerk(name), text: phoneWords.handsOver(name), yes: m.makeClerk };
  const claim = () => closeAfter(ask("POST", `/tables/${table.code}/seats`, { name }));
  const mayClaim = you.seat === null && you.asks_for === null && isVacant(seat) && (you.clerk || !table.locked);
  const actions: [shown: boolean, text: string, run: () => unknown][] = [
    [mayClaim && !teams, m.takeThisSeat, claim],
    [
      you.clerk && seat.claimed && seat.seat !== you.seat && !teams,
      m.makeClerk,
      afterAsking(handOver, "clerk", { seat: seat.seat }),
    ],
    [
      inCharge || you.seat === seat.seat,
      m.rename,
      () => openSheet(m.rename, <Rename table={table} seat={seat} />, { while: unchanged }),
    ],
    [inCharge && seat.claimed, m.freeSeat, afterAsking(free, `seats/${seat.seat}/free`)],
    [inCharge && table.status === "playing", m.goHome, afterAsking(leave, `seats/${seat.seat}/leave`)],
    [
      you.clerk && !seat.computer && computersPlay(table) && couldSeatComputer(table),
      computerSheetWords.letPlay,
      () =>
        openSheet(computerSheetWords.letPlayTitle(name), <GiveSeat seat={seat.seat} fate={fate} />, {
          while: sameSeat,
        }),
    ],
    [
      you.clerk && Boolean(seat.computer) && table.status !== "finished",
      computerSheetWords.takeBack,
      () => closeAfter(change(table, `seats/${seat.seat}/computer`, undefined, "DELETE")),
    ],
  ];
  return (
    <div class="row">
      {actions.map(
        ([shown, text, run]) =>
          shown && (
            <Button key={text} label={t.labelled(text, seat.name)} onClick={run}>
              {text}
            </Button>
          ),
      )}
    </div>
  );
}

/** `Who` marks a phone that is offline already. */
function standingOf({ clerk }: View, seat: Seat): string {
  if (seat.computer && !seat.left) return computerWords.kinds[seat.computer];
  const presence = presenceOf(seat);
  return [clerk.seat === seat.seat && t.clerk, presence !== "offline" && t.presence[presence]]
    .filter(Boolean)
    .join(" · ");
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
            <small class="muted">{standingOf(table, seat)}</small>
          </div>
          {!seat.left && !seat.computer && hasTeams(table) && <Team table={table} seat={seat} />}
          {!seat.left && <SeatActions table={table} seat={seat} />}
        </section>
      ))}
      {hasTeams(table) && <TeamTools table={table} />}
      <div class="row">
        {(you.clerk || you.seat !== null) && <Button onClick={() => showCode(table, "move")}>{m.movePhone}</Button>}
        {you.seat !== null && !hasTeams(table) && (
          <Button onClick={() => showCode(table, "teammate")}>{m.addTeammate}</Button>
        )}
      </div>
    </>
  );
}
