import { can, send } from "../../session/commands";
import { isPending } from "../../session/queue";
import { w } from "../../strings/witch-trial";
import { Waiting } from "../../table/dock";
import { Move } from "../../table/question";
import { shortNameOf } from "../../table/short-name";
import { type StandIn, StandInButton } from "../../table/stand-in";
import { Button, Choice } from "../../ui/controls";
import { warningOfFate } from "./ending";
import type { Hand } from "./hand";
import { placeName, SIDES, type Trial, witnessName } from "./model";
import { DialCounter, PurseCounter } from "./numbers";
import { askFavor, openDraw, openRecord, openSkips, openWitnessEntry } from "./sheets";
import { Token } from "./tokens";

function Holding({ table, hand }: { table: Trial; hand: Hand }) {
  const { held, payer } = hand;
  if (!held) return null;
  const { row, bias_names, influence } = table.state;
  const ways = [
    [
      false,
      <span key="paid" class="wt-two-lines">
        {w.paid(shortNameOf(table, payer), influence)}
      </span>,
    ],
    [true, w.free],
  ] as const;
  return (
    <>
      <div class="wt-holding">
        <Token kind={held.bias} />
        <b role="status">
          {w.holding(bias_names[held.bias] ?? "", placeName(row.find(({ id }) => id === held.source)))}
        </b>
        <Button onClick={hand.putBack}>{w.putBack}</Button>
      </div>
      {payer === null ? (
        <p class="muted small centred">{w.freeHint}</p>
      ) : (
        <div class="wt-ways">
          <Choice<boolean> label={w.moveKind} options={ways} value={held.free} onChange={hand.setFree} />
        </div>
      )}
    </>
  );
}

/** Each side's dial, above the button that says it won. */
function Contest({ table, onWin }: { table: Trial; onWin: (winner: number) => unknown }) {
  const { row, leads } = table.state;
  const turning = isPending(table, ({ state }) => state.dials);
  return (
    <div class="row">
      {SIDES.map((seat) => (
        <div key={seat} class={`wt-contest seat-${seat}`}>
          <DialCounter table={table} seat={seat} />
          <Button kind="primary" onClick={() => onWin(seat)}>
            <span class="wt-two-lines">{w.wins(shortNameOf(table, seat))}</span>{" "}
            <small class={turning ? "pending" : ""}>
              {row.length || leads[seat] ? w.toSpend(leads[seat] ?? 0) : w.winsWitness}
            </small>
          </Button>
        </div>
      ))}
    </div>
  );
}

function Swaying({ table, seat }: { table: Trial; seat: number }) {
  const executed = table.state.warning === "condemned";
  const warning = warningOfFate(table, executed ? "executed" : "claimed");
  return (
    <>
      <div class="wt-purse">
        <p>
          <b class="wt-one-line">{w.dial(shortNameOf(table, seat))}</b>{" "}
          <small class="muted">{can(table, "sway", seat) ? w.swayHint : w.swayNone}</small>
        </p>
        <PurseCounter table={table} seat={seat} />
      </div>
      <Move
        table={table}
        command="resolve-witness"
        seat={seat}
        kind="primary"
        icon={executed ? "flame" : "check"}
        warning={warning}
        onClick={warning ? undefined : () => askFavor(table, seat)}
      >
        <span class="wt-two-lines">{executed ? w.execute : w.claim(shortNameOf(table, seat))}</span>{" "}
        {warning && <small>{w.endsTrial}</small>}
      </Move>
    </>
  );
}

/** The moves of whoever holds the favor. */
function Calling({ table }: { table: Trial }) {
  const { row, favor: seat, most_skips } = table.state;
  const caller = shortNameOf(table, seat);
  const forCaller = { table, seat, kind: "primary" } as const;
  return (
    <>
      <Move {...forCaller} command="add-witness" icon="cards" onClick={() => openWitnessEntry(table)}>
        <span class="wt-two-lines">{w.drawFor(caller)}</span> <small>{w.drawBoxHint}</small>
      </Move>
      <Move {...forCaller} command="keep-witness" icon="cards" onClick={() => openDraw(table)}>
        <span class="wt-two-lines">{w.drawFor(caller)}</span> <small>{w.drawAppHint}</small>
      </Move>
      {row[0] && can(table, "call-witness", seat) && (
        <div class="row wt-calls">
          {most_skips > 0 && <Button onClick={() => openSkips(table)}>{w.skipAhead}</Button>}
          <Move {...forCaller} command="call-witness" icon={most_skips ? undefined : "gavel"}>
            <span class="wt-two-lines">{w.call(witnessName(row[0]))}</span>{" "}
            <small class="wt-one-line">{w.calledBy(caller)}</small>
          </Move>
        </div>
      )}
    </>
  );
}

const TURNS = ["add-witness", "keep-witness", "call-witness", "resolve-witness"] as const;

/** What this phone can do now. */
export function Moves({ table, hand, standIn }: { table: Trial; hand: Hand; standIn: StandIn }) {
  const { row, favor, winner, influence } = table.state;
  if (hand.held) return <Holding table={table} hand={hand} />;
  if (!row.length && can(table, "record-witness"))
    return <Contest table={table} onWin={(seat) => openRecord(table, seat)} />;
  if (can(table, "end-examination")) {
    return <Contest table={table} onWin={(seat) => send(table, "end-examination", { winner: seat })} />;
  }
  const mover = winner ?? favor;
  const open = TURNS.some((command) => can(table, command, mover));
  if (open && standIn.playsFor(mover)) {
    return winner === null ? <Calling table={table} /> : <Swaying table={table} seat={winner} />;
  }
  return (
    <>
      {winner === null ? (
        <Waiting table={table} />
      ) : (
        <p class="waiting muted">{w.swaying(shortNameOf(table, winner), influence)}</p>
      )}
      {open && <StandInButton table={table} seat={mover} onBegin={standIn.begin} />}
    </>
  );
}
