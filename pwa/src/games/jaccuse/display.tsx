import { Awaited } from "./app-dock";
import { Board, Exhibits } from "./board";
import { Headline } from "./headline";
import { LastRound } from "./last-round";
import type { Game } from "./model";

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
