import "./display.css";
import { nameOf } from "../../session/store";
import { t } from "../../strings/shell";
import { w } from "../../strings/witch-trial";
import type { Trial } from "./model";
import { Row } from "./row";
import { Steps } from "./setup";
import { Sides } from "./sides";
import { Docket, Square } from "./square";

function happening(table: Trial) {
  const { row, phase, winner, influence, favor } = table.state;
  if (winner !== null) return w.swaying(nameOf(table, winner), influence);
  if (phase === "examine") return w.examining;
  return row.length ? t.waitingFor([nameOf(table, favor)]) : w.holdsFavor(nameOf(table, favor));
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
