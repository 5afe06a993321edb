import "./display.css";
import { Decks, Firms } from "./firms";
import type { Game } from "./model";
import { Board } from "./ways/board";
import { Courtroom } from "./ways/courtroom";

export function Display({ table }: { table: Game }) {
  const { board } = table.state;
  if (board) {
    return (
      <div class="bj-display">
        <section class="bj-bench bj-tabletop">
          <Board table={table} board={board} />
        </section>
        <div class="stack bj-beside-the-board">
          <Courtroom table={table} tv />
          <Firms table={table} />
        </div>
      </div>
    );
  }
  return (
    <div class="bj-display">
      <Courtroom table={table} />
      <div class="stack">
        <Firms table={table} />
        <Decks table={table} />
      </div>
    </div>
  );
}
