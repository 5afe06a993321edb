import { s } from "../../strings/blind-justice";
import { Dock, Waiting } from "../../table/dock";
import { Move } from "../../table/question";
import { Stage } from "../../ui/page";
import { openLookUp } from "./appeal-sheets";
import { openFirm } from "./bank";
import { Decks, Firms } from "./firms";
import { openTender } from "./jury-sheets";
import type { Game } from "./model";
import { Moves, mayMove, TimelyCards } from "./moves";
import { Reveal } from "./reveal";
import { Warning } from "./scene";
import { TrialActions } from "./trial-actions";
import { Courtroom } from "./ways/courtroom";

export function Play({ table }: { table: Game }) {
  const { trial, turn, reveal, period_held_ms } = table.state;
  return (
    <>
      <Stage>
        {period_held_ms !== null && <Warning text={s.periodHeld(period_held_ms)} />}
        <Courtroom table={table} onJuror={table.you.clerk ? (seat) => openTender(table, seat) : undefined} />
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
        ) : mayMove(table, turn) ? (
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
  return (
    <Move table={table} command="look-up" icon="book" onClick={() => openLookUp(table)}>
      {s.lookUp}
    </Move>
  );
}
