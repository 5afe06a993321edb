import "./courtroom.css";
import "./table.css";
import { lazy } from "../../app/lazy";
import { can } from "../../session/commands";
import { s } from "../../strings/blind-justice";
import { Dock, Waiting } from "../../table/dock";
import { Button } from "../../ui/controls";
import { Stage } from "../../ui/page";
import { openSheet } from "../../ui/sheet";
import type { GameScreens } from "../contract";
import { openFirm } from "./bank";
import { Decks, Firms } from "./firms";
import type { Game } from "./model";
import { Moves, TimelyCards } from "./moves";
import { type Chosen, finalOptions, Options } from "./options";
import { Reveal } from "./reveal";
import { Scene } from "./scene";
import { Summary, useLessons } from "./summary";
import { openTender, TrialActions } from "./trial-actions";
import { LookUpSheet } from "./trial-sheets";
import { word } from "./word";

function Play({ table }: { table: Game }) {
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

function Display({ table }: { table: Game }) {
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

function Menu({ table }: { table: Game }) {
  if (!can(table, "look-up")) return null;
  return (
    <Button icon="book" onClick={() => openSheet(s.lookUp, <LookUpSheet />)}>
      {s.lookUp}
    </Button>
  );
}

export const screens: GameScreens<"blind-justice", Chosen> = {
  Play,
  Display,
  Summary,
  Options,
  finalOptions,
  Help: lazy(async () => (await import("./help")).Help),
  Menu,
  word,
};
