import { useState } from "preact/hooks";
import { can, send } from "../../session/commands";
import { s } from "../../strings/blind-justice";
import { draftKey, Move, openQuestion } from "../../table/question";
import { Button } from "../../ui/controls";
import { useDraft } from "../../ui/draft";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { CaseNumber } from "./case-number";
import { doubtOf, ifMeant } from "./doubts";
import { type Game, live } from "./model";
import { Warning } from "./scene";

/**
 * The case's label, which is optional: `keys` replaces the sheet while it is typed, and `button` brings that up.
 * Where the app has a book, the label is sent at once, so that the next step knows whether the book has the case.
 */
function useCaseLabel(table: Game, askFirst: boolean) {
  const named = table.state.trial?.case ?? null;
  const seat = table.state.turn;
  const [typed, setTyped] = useDraft(draftKey(table, "label"), "");
  const [typing, setTyping] = useState(askFirst && !named && !typed);
  const label = typed || named;
  const done = async (text: string) => {
    if (!text || !can(table, "name-case", seat)) setTyped(text);
    else if (text !== named && !(await send(table, "name-case", { seat, case: text }))) return;
    setTyping(false);
  };
  const keys = typing && (
    <CaseNumber start={label ?? ""}>
      {(text) => (
        <>
          <p class="muted small centred">{s.numberTeaches}</p>
          <Button kind={text ? "primary" : "plain"} onClick={() => done(text)}>
            {text ? s.next : s.noNumber}
          </Button>
        </>
      )}
    </CaseNumber>
  );
  // Only the Clerk may correct a case that the table has been told of.
  const button = (
    <Button kind="quiet" icon="book" disabled={named !== null && !table.you.clerk} onClick={() => setTyping(true)}>
      {label ? s.caseName(label) : s.addNumber}
    </Button>
  );
  return { label, keys, button };
}

/** An appeal of a case from the box. */
function AppealSheet() {
  const table = live();
  const { trial, firms, turn, has_book } = table.state;
  const { label, keys, button } = useCaseLabel(table, has_book);
  if (keys || !trial) return keys || null;
  const [limit, cash] = [trial.demotion_above, firms[turn]?.cash ?? 0];
  const doubt = (cost: number) => cost > cash && s.hasOnly(cash);
  return (
    <>
      {button}
      <AmountPad label={s.appealCost} doubt={doubt} draft={draftKey(table, "cost")}>
        {(cost) => (
          <>
            <Move
              table={table}
              command="appeal"
              seat={turn}
              fields={{ cost, case: label }}
              kind="primary"
              disabled={cost === null ? !trial.cost_known : cost > cash}
            >
              {cost === null && trial.cost_known ? s.atBookCost : s.payAndAppeal(cost)}
            </Move>
            {limit !== null && <Warning text={cost !== null && cost > limit ? s.demotes : s.demotesAbove(limit)} />}
          </>
        )}
      </AmountPad>
    </>
  );
}

export const openAppeal = (table: Game) => openQuestion(table, s.appeal, <AppealSheet />);

function BookFigureSheet() {
  const table = live();
  const { label, keys, button } = useCaseLabel(table, true);
  const record = (amount: number) =>
    ifMeant("payment", amount, () =>
      closeAfter(send(table, "record-book-award", { seat: table.state.turn, amount, case: label })),
    );
  return (
    keys || (
      <>
        {button}
        <AmountPad doubt={doubtOf("payment")} draft={draftKey(table, "figure")}>
          {(amount) => (
            <div class="row bj-amounts">
              <Button onClick={() => record(0)}>{s.defense}</Button>
              <Button kind="primary" disabled={amount === null} onClick={() => record(amount ?? 0)}>
                {s.bookGives(amount)}
              </Button>
            </div>
          )}
        </AmountPad>
      </>
    )
  );
}

export const openBookFigure = (table: Game) => openQuestion(table, s.bookFigure, <BookFigureSheet />);

function LookUpSheet() {
  const table = live();
  const sealed = table.state.phase === "appeal" ? null : table.state.trial?.case;
  return (
    <CaseNumber>
      {(label) => (
        <Move
          table={table}
          command="look-up"
          fields={{ case: label, prompt: null }}
          kind="primary"
          disabled={!label || label === sealed}
        >
          {s.lookUpCase(label)} <small>{label === sealed ? s.sealed : s.lookUpHint}</small>
        </Move>
      )}
    </CaseNumber>
  );
}

export const openLookUp = (table: Game) =>
  openQuestion(table, s.lookUp, <LookUpSheet />, { while: (now) => can(now, "look-up") });
