import { can } from "../../session/commands";
import { j } from "../../strings/jaccuse";
import { Dock } from "../../table/dock";
import { shortNameOf } from "../../table/short-name";
import { Stage } from "../../ui/page";
import { Chooser } from "./app-dock";
import { Board, Exhibits } from "./board";
import { Recorder, useRoundDraft } from "./box-dock";
import { Headline } from "./headline";
import { LastRound } from "./last-round";
import type { Game } from "./model";

export function Play({ table }: { table: Game }) {
  const round = useRoundDraft(table);
  const dealt = table.options.cards === "app";
  return (
    <>
      <Stage>
        <Headline table={table} />
        <LastRound table={table} />
        <Board table={table} lifted={round.draft.types} />
        {dealt && <Exhibits table={table} />}
      </Stage>
      <Dock>
        {dealt ? (
          <Chooser table={table} />
        ) : can(table, "resolve-round") ? (
          <Recorder table={table} {...round} />
        ) : (
          <p class="waiting muted">{j.whoRecords(shortNameOf(table, table.state.inspector))}</p>
        )}
      </Dock>
    </>
  );
}
