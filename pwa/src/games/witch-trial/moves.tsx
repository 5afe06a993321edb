import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { w } from "../../strings/witch-trial";
import { Waiting } from "../../table/dock";
import { Button, Choice } from "../../ui/controls";
import type { Hand } from "./hand";
import { placeName, SIDES, type Trial, witnessName } from "./model";
import { Counter, DialCounter } from "./numbers";
import { askFavor, openDraw, openRecord, openSkips, openWitnessEntry } from "./sheets";
import { Token } from "./tokens";

function Holding({ table, hand }: { table: Trial; hand: Hand }) {
  const { held } = hand;
  if (!held) return null;
  const { row, bias_names, influence } = table.state;
  const ways = [
    [false, w.paid(influence)],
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
      {hand.winner ? (
        <div class="wt-ways">
          <Choice<boolean> label={w.moveKind} options={ways} value={held.free} onChange={hand.setFree} />
        </div>
      ) : (
        <p class="muted small centred">{w.freeHint}</p>
      )}
    </>
  );
}

/** Each side's dial, above the button that says it won. */
function Contest({ table, onWin }: { table: Trial; onWin: (winner: number) => unknown }) {
  const { row, leads } = table.state;
  return (
    <div class="row">
      {SIDES.map((seat) => (
        <div key={seat} class={`wt-contest seat-${seat}`}>
          <DialCounter table={table} seat={seat} />
          <Button kind="primary" onClick={() => onWin(seat)}>
            {w.wins(nameOf(table, seat))}{" "}
            <small>{row.length || leads[seat] ? w.toSpend(leads[seat] ?? 0) : w.winsWitness}</small>
          </Button>
        </div>
      ))}
    </div>
  );
}

function Swaying({ table }: { table: Trial }) {
  const { warning, winner, decisive } = table.state;
  const executed = warning === "condemned";
  const last = decisive.includes(executed ? "executed" : "claimed");
  return (
    <>
      <div class="wt-purse">
        <p>
          <b>{w.influenceLeft}</b> <small class="muted">{can(table, "sway") ? w.swayHint : w.swayNone}</small>
        </p>
        <Counter
          label={w.influenceLeft}
          table={table}
          read={({ state }) => state.influence}
          onSet={(amount, was) => send(table, "adjust-influence", { change: amount - was })}
        />
      </div>
      <Button
        kind="primary"
        icon={executed ? "flame" : "check"}
        onClick={() => (last ? send(table, "resolve-witness") : askFavor(table))}
      >
        {executed ? w.execute : w.claim(nameOf(table, winner))} {last && <small>{w.endsTrial}</small>}
      </Button>
    </>
  );
}

/** What this phone can do now. */
export function Moves({ table, hand }: { table: Trial; hand: Hand }) {
  const { row, favor, winner, influence, most_skips } = table.state;
  const caller = nameOf(table, favor);
  const front = row[0];
  if (hand.held) return <Holding table={table} hand={hand} />;
  if (!front && can(table, "record-witness"))
    return <Contest table={table} onWin={(seat) => openRecord(table, seat)} />;
  if (can(table, "add-witness") || can(table, "keep-witness")) {
    const secret = table.options.cards === "app";
    return (
      <Button kind="primary" icon="cards" onClick={() => (secret ? openDraw : openWitnessEntry)(table)}>
        {w.drawFor(caller)} <small>{secret ? w.drawAppHint : w.drawBoxHint}</small>
      </Button>
    );
  }
  if (front && can(table, "call-witness")) {
    return (
      <>
        {most_skips > 0 && <Button onClick={() => openSkips(table)}>{w.skipAhead}</Button>}
        <Button kind="primary" icon="gavel" onClick={() => send(table, "call-witness")}>
          {w.call(witnessName(front))} <small>{w.calledBy(caller)}</small>
        </Button>
      </>
    );
  }
  if (can(table, "end-examination")) {
    return <Contest table={table} onWin={(seat) => send(table, "end-examination", { winner: seat })} />;
  }
  if (hand.winner) return <Swaying table={table} />;
  if (winner !== null) return <p class="waiting muted">{w.swaying(nameOf(table, winner), influence)}</p>;
  return <Waiting table={table} />;
}
