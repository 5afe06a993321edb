import { can } from "../../session/commands";
import { w } from "../../strings/witch-trial";
import { Dock } from "../../table/dock";
import { useStandIn } from "../../table/stand-in";
import { Button } from "../../ui/controls";
import { Stage } from "../../ui/page";
import { putGuideAway, showsGuide } from "./guide";
import { useHand } from "./hand";
import type { Trial } from "./model";
import { Moves } from "./moves";
import { Row } from "./row";
import { Setup } from "./setup";
import { openRecord, openRowEntry } from "./sheets";
import { Sides } from "./sides";
import { Docket, Square } from "./square";

export function Play({ table }: { table: Trial }) {
  const { state } = table;
  const standIn = useStandIn(table);
  const hand = useHand(table, standIn);
  if (showsGuide(table)) return <Setup table={table} onBegin={() => putGuideAway(table)} />;
  return (
    <>
      <Stage>
        <div class="wt-table">
          <Sides table={table} />
          <Square table={table} hand={hand} />
          {state.row.length ? <Row state={state} hand={hand} /> : <Docket state={state} />}
        </div>
        {!state.row.length && <p class="muted small centred">{w.onTable}</p>}
        {can(table, "set-row") && (
          <Button kind="quiet" onClick={() => openRowEntry(table)}>
            {w.rowInApp}
          </Button>
        )}
      </Stage>
      <Dock>
        <Moves table={table} hand={hand} standIn={standIn} />
      </Dock>
    </>
  );
}

export function Menu({ table }: { table: Trial }) {
  const { row, winner, favor } = table.state;
  if (!row.length || !can(table, "record-witness")) return null;
  return (
    <Button icon="check" onClick={() => openRecord(table, winner ?? favor)}>
      {w.recordWhole}
    </Button>
  );
}
