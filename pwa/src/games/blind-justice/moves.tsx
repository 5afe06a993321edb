import { can, send } from "../../session/commands";
import { s } from "../../strings/blind-justice";
import { Button } from "../../ui/controls";
import { closeAfter, openSheet } from "../../ui/sheet";
import { CaseNumber } from "./case-number";
import type { Game } from "./model";
import { ChanceSheet, SettlementSheet } from "./move-sheets";

interface Props {
  table: Game;
  seat: number;
}

export const playCard = (table: Game, seat: number, card: string) =>
  closeAfter(send(table, "use-card", { seat, card, prompt: null }));

/** The app's own cards that would do something now. Cards from the box are played from the firm's sheet. */
export function TimelyCards({ table, seat }: Props) {
  const held = table.state.firms[seat]?.held.filter((card) => card.effect && card.playable) ?? [];
  if (!held.length || !can(table, "use-card", seat)) return null;
  return (
    <div class="row">
      {[...new Set(held.map((card) => card.name))].map((name) => (
        <Button key={name} kind="quiet" icon="cards" onClick={() => playCard(table, seat, name)}>
          {s.playCard(name)}
        </Button>
      ))}
    </div>
  );
}

function NumberedCase({ table, seat }: Props) {
  return (
    <CaseNumber>
      {(label) => (
        <Button
          kind="primary"
          disabled={!label}
          onClick={() => closeAfter(send(table, "open-case", { seat, case: label }))}
        >
          {s.openCase(label)}
        </Button>
      )}
    </CaseNumber>
  );
}

/** Where the pawn landed. */
export function Moves({ table, seat }: Props) {
  const fromBox = table.options.cards === "box";
  const just = (command: "open-case" | "chance" | "recess" | "end-turn" | "advance" | "re-enter" | "roll-die") => () =>
    closeAfter(send(table, command, { seat }));
  if (can(table, "re-enter", seat)) {
    return (
      <Button kind="primary" icon="briefcase" onClick={just("re-enter")}>
        {s.reEnter}
      </Button>
    );
  }
  return (
    <>
      {can(table, "advance", seat) && (
        <Button class="bj-advance" icon="up" onClick={just("advance")}>
          {s.enter(table.state.firms[seat]?.level ?? "")} <small>{s.fromArrow}</small>
        </Button>
      )}
      <div class="row bj-spaces">
        <Button class="bj-jury-space" icon="gavel" onClick={just("open-case")}>
          {s.juryCase}
        </Button>
        {can(table, "settle", seat) && (
          <Button
            class="bj-settlement-space"
            icon="briefcase"
            onClick={() => openSheet(s.settlement, <SettlementSheet table={table} seat={seat} />)}
          >
            {s.settlement}
          </Button>
        )}
        <Button
          class="bj-chance-space"
          icon="cards"
          onClick={fromBox ? () => openSheet(s.chance, <ChanceSheet table={table} seat={seat} />) : just("chance")}
        >
          {s.chance}
        </Button>
      </div>
      <div class="row bj-minor">
        <Button onClick={just("roll-die")}>{s.roll}</Button>
        {fromBox && table.state.has_book && (
          <Button onClick={() => openSheet(s.openByNumber, <NumberedCase table={table} seat={seat} />)}>
            {s.byNumber}
          </Button>
        )}
        <Button onClick={just("recess")}>{s.recess}</Button>
        <Button onClick={just("end-turn")}>{s.endTurn}</Button>
      </div>
    </>
  );
}
