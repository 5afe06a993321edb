import { translated } from "../../session/built-in-texts";
import { can } from "../../session/commands";
import { s } from "../../strings/blind-justice";
import { w } from "../../strings/blind-justice-ways";
import { draftKey, Move, openQuestion } from "../../table/question";
import { CaseNumber } from "./case-number";
import type { Game } from "./model";
import { ChanceSheet, SettlementSheet } from "./move-sheets";
import { BoardMoves } from "./ways/board-moves";

interface Props {
  table: Game;
  seat: number;
}

const MOVES = ["end-turn", "re-enter", "roll-die", "open-case", "settle", "chance"] as const;

export const mayMove = (table: Game, seat: number) => MOVES.some((command) => can(table, command, seat));

/** The app's own cards that would do something now. Cards from the box are played from the firm's sheet. */
export function TimelyCards({ table, seat }: Props) {
  const held = table.state.firms[seat]?.held.filter((card) => card.effect && card.playable) ?? [];
  return (
    <div class="row bj-minor">
      {[...new Set(held.map((card) => card.name))].map((card) => (
        <Move key={card} table={table} command="use-card" seat={seat} fields={{ card, prompt: null }} kind="quiet">
          {s.playCard(translated(card, "card"))}
        </Move>
      ))}
    </div>
  );
}

function NumberedCase({ table, seat }: Props) {
  return (
    <CaseNumber draft={draftKey(table, "case")}>
      {(label) => (
        <Move table={table} command="open-case" seat={seat} fields={{ case: label }} kind="primary" disabled={!label}>
          {s.openCase(label)}
        </Move>
      )}
    </CaseNumber>
  );
}

/** Where the pawn landed. */
export function Moves({ table, seat }: Props) {
  const fromBox = table.options.cards === "box";
  const mover = { table, seat };
  if (can(table, "re-enter", seat)) {
    return (
      <Move {...mover} command="re-enter" kind="primary" icon="briefcase">
        {table.state.short_game ? w.reEnter : s.reEnter}
      </Move>
    );
  }
  if (table.state.board) return <BoardMoves {...mover} />;
  const level = table.state.firms[seat]?.level ?? "district";
  const stands = (command: "settle" | "chance" | "open-case") => ({
    while: (now: Game) => now.prompt === table.prompt && can(now, command, seat),
  });
  const settle = () => openQuestion(table, s.settlement, <SettlementSheet {...mover} />, stands("settle"));
  const hearChance = () => openQuestion(table, s.chance, <ChanceSheet {...mover} />, stands("chance"));
  const byNumber = () => openQuestion(table, s.openByNumber, <NumberedCase {...mover} />, stands("open-case"));
  const numbered = fromBox && table.state.has_book && (
    <Move {...mover} command="open-case" onClick={byNumber}>
      {s.byNumber}
    </Move>
  );
  if (table.state.short_game) {
    return (
      <>
        {numbered && <div class="row bj-minor">{numbered}</div>}
        <Move {...mover} command="open-case" kind="primary" icon="gavel">
          {w.nextCase}
        </Move>
      </>
    );
  }
  return (
    <>
      <Move {...mover} command="advance" class="bj-advance" icon="up">
        {s.enter(level)} <small>{level === "district" ? s.fromArrow : s.fromArrowToWin}</small>
      </Move>
      <div class="row bj-spaces">
        <Move {...mover} command="open-case" class="bj-jury-space" icon="gavel">
          {s.juryCase}
        </Move>
        <Move
          {...mover}
          command="settle"
          class="bj-settlement-space"
          {...(can(table, "settle", seat) && { icon: "briefcase" })}
          whyNot={s.nobodyToSue}
          onClick={settle}
        >
          {s.settlement}
        </Move>
        <Move
          {...mover}
          command="chance"
          class="bj-chance-space"
          icon="cards"
          {...(fromBox && { onClick: hearChance })}
        >
          {s.chance}
        </Move>
      </div>
      <div class="row bj-minor">
        <Move {...mover} command="roll-die">
          {s.roll}
        </Move>
        {numbered}
        <Move {...mover} command="recess">
          {s.recess}
        </Move>
        <Move {...mover} command="end-turn">
          {s.endTurn}
        </Move>
      </div>
    </>
  );
}
