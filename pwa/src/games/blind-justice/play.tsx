import { can } from "../../session/commands";
import { s } from "../../strings/blind-justice";
import { Dock, Waiting } from "../../table/dock";
import { Button } from "../../ui/controls";
import { Stage } from "../../ui/page";
import { openSheet } from "../../ui/sheet";
import { openFirm } from "./bank";
import { Decks, Firms } from "./firms";
import type { Game } from "./model";
import { Moves, TimelyCards } from "./moves";
import { Reveal } from "./reveal";
import { Scene } from "./scene";
import { useLessons } from "./summary";
import { openTender, TrialActions } from "./trial-actions";
import { LookUpSheet } from "./trial-sheets";

export function Play({ table }: { table: Game }) {
  useLessons(table);
  const { trial, turn, reveal } = table.state;
  const mayMove = can(table, "end-turn", turn) || can(table, "re-enter", turn);
  return (
    <>
      <Stage>
        <Scene table={table} onJuror={table.you.clerk ? (seat) => openTender(table, seat) : undefined} />
        {trial && reveal?.look_up && (
          <section class="bj-bench">
            <Reveal table={table} />
          </section>
        )}
        <Firms table={table} onOpen={openFirm} />
        {!trial && <Decks table={table} />}
      </Stage>
      <Dock>
        {trial ? (
          <TrialActions table={table} trial={trial} />
        ) : mayMove ? (
          <>
            <TimelyCards table={table} seat={turn} />
            <Moves table={table} seat={turn} />
          </>
        ) : (
          <Waiting table={table} />
        )}
      </Dock>
    </>
  );
}

export function Menu({ table }: { table: Game }) {
  if (!can(table, "look-up")) return null;
  return (
    <Button icon="book" onClick={() => openSheet(s.lookUp, <LookUpSheet />)}>
      {s.lookUp}
    </Button>
  );
}
