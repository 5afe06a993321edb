import { can } from "../../session/commands";
import { nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { Countdown } from "../../table/countdown";
import { Dock } from "../../table/dock";
import { Stage } from "../../ui/page";
import { Awaited, Chooser } from "./app-dock";
import { Board, Exhibits } from "./board";
import { Recorder, useDraft } from "./box-dock";
import { LastRound } from "./last-round";
import type { Game } from "./model";

function Headline({ table }: { table: Game }) {
  const { inspector } = table.state;
  return (
    <div class="ja-headline">
      <h2 aria-live="polite">{inspector === table.you.seat ? j.youInspect : j.inspects(nameOf(table, inspector))}</h2>
      <Countdown table={table} small />
    </div>
  );
}

export function Play({ table }: { table: Game }) {
  const [draft, edit] = useDraft(table);
  const dealt = table.options.cards === "app";
  return (
    <>
      <Stage>
        <Headline table={table} />
        <Board table={table} lifted={draft.types} />
        {dealt && <Exhibits table={table} />}
        <LastRound table={table} />
      </Stage>
      <Dock>
        {dealt ? (
          <Chooser table={table} />
        ) : can(table, "resolve-round") ? (
          <Recorder table={table} draft={draft} edit={edit} />
        ) : (
          <p class="waiting muted">{j.whoRecords(nameOf(table, table.state.inspector))}</p>
        )}
      </Dock>
    </>
  );
}

export function Display({ table }: { table: Game }) {
  const dealt = table.options.cards === "app";
  return (
    <div class="ja-display">
      <Board table={table} still />
      <div class="stack">
        <Headline table={table} />
        {dealt && <Exhibits table={table} />}
        <LastRound table={table} />
        {dealt && <Awaited table={table} />}
      </div>
    </div>
  );
}
