import { useState } from "preact/hooks";
import { can } from "../../session/commands";
import { w } from "../../strings/witch-trial";
import { Dock } from "../../table/dock";
import { useStandIn } from "../../table/stand-in";
import { Button } from "../../ui/controls";
import { Stage } from "../../ui/page";
import { recall, remember } from "../../ui/storage";
import { useHand } from "./hand";
import type { Trial } from "./model";
import { Moves } from "./moves";
import { Row } from "./row";
import { Setup } from "./setup";
import { openRecord, openRowEntry } from "./sheets";
import { Sides } from "./sides";
import { Docket, Square } from "./square";

/** The code of the last table whose setup guide this phone put away. The guide changes nothing in the game. */
const GUIDE_READ = "witch-trial:guide-read";

export function Play({ table }: { table: Trial }) {
  const { state, code } = table;
  const standIn = useStandIn(table);
  const hand = useHand(table, standIn);
  const [readAt, setReadAt] = useState(recall(GUIDE_READ, ""));
  const settingUp = table.options.cards === "app" ? state.setup_steps.length > 0 : state.phase === "setup";
  if (settingUp && readAt !== code) {
    const begin = () => {
      remember(GUIDE_READ, code);
      setReadAt(code);
    };
    return <Setup table={table} onBegin={begin} />;
  }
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
