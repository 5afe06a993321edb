import { can } from "../../session/commands";
import { nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { Dock } from "../../table/dock";
import { Stage } from "../../ui/page";
import { Chooser } from "./app-dock";
import { Board, Exhibits } from "./board";
import { Recorder, useDraft } from "./box-dock";
import { Headline } from "./headline";
import { LastRound } from "./last-round";
import type { Game } from "./model";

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
