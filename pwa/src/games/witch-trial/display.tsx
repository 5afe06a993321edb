import "./display.css";
import { t } from "../../strings/shell";
import { w } from "../../strings/witch-trial";
import { shortNameOf } from "../../table/short-name";
import type { Trial } from "./model";
import { Row } from "./row";
import { Steps } from "./setup";
import { Sides } from "./sides";
import { Docket, Square } from "./square";

function happening(table: Trial) {
  const { row, phase, winner, influence, favor } = table.state;
  if (winner !== null) return w.swaying(shortNameOf(table, winner), influence);
  if (phase === "examine") return w.examining;
  return row.length ? t.waitingFor([shortNameOf(table, favor)]) : w.holdsFavor(shortNameOf(table, favor));
}

export function Display({ table }: { table: Trial }) {
  const { state } = table;
  return (
    <div class="wt-display">
      <div class="wt-bench">
        <Sides table={table} />
        <h2>{state.phase === "setup" ? w.setup : happening(table)}</h2>
      </div>
      <Square table={table} />
      {state.phase === "setup" ? (
        <Steps state={state} />
      ) : state.row.length ? (
        <Row state={state} />
      ) : (
        <Docket state={state} />
      )}
    </div>
  );
}
