import "./display.css";
import { Decks, Firms } from "./firms";
import type { Game } from "./model";
import { Scene } from "./scene";

export function Display({ table }: { table: Game }) {
  return (
    <div class="bj-display">
      <Scene table={table} />
      <div class="stack">
        <Firms table={table} />
        <Decks table={table} />
      </div>
    </div>
  );
}
