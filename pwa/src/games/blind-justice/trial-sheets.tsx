import { useState } from "preact/hooks";
import { send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { Countdown } from "../../table/countdown";
import { Button } from "../../ui/controls";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { CaseNumber } from "./case-number";
import { type Game, live, type Trial, thisTurn } from "./model";
import { Warning } from "./scene";

interface Props {
  table: Game;
  trial: Trial;
}

export function TenderSheet({ table, seat }: { table: Game; seat: number }) {
  const tender = (amount: number | null) => () =>
    amount !== null && closeAfter(send(table, "tender", { seat, amount }));
  return (
    <>
      <Countdown table={live()} small />
      <AmountPad thousandsOnly>
        {(amount) => (
          <div class="row">
            <Button onClick={tender(0)}>{s.defense}</Button>
            <Button kind="primary" disabled={amount === null} onClick={tender(amount)}>
              {s.tender(amount)}
            </Button>
          </div>
        )}
      </AmountPad>
    </>
  );
}

/** What the jury said aloud. */
export function AwardSheet({ table, trial }: Props) {
  const record = (amount: number | null) => send(thisTurn(table), "record-award", { amount: amount ?? 0 });
  const accept = async (amount: number | null) => {
    const decided = await record(amount);
    return decided && send(decided, "accept-verdict", { seat: trial.attorney });
  };
  return (
    <>
      <Countdown table={live()} small />
      <AmountPad thousandsOnly>
        {(amount) => (
          <>
            <div class="row">
              <Button onClick={() => closeAfter(record(0))}>{s.defense}</Button>
              <Button disabled={amount === null} onClick={() => closeAfter(record(amount))}>
                {s.award(amount)}
              </Button>
            </div>
            <Button kind="primary" disabled={amount === null} onClick={() => closeAfter(accept(amount))}>
              {s.accepts(nameOf(table, trial.attorney), amount)}
            </Button>
          </>
        )}
      </AmountPad>
    </>
  );
}

/** The case's label, which is optional: `keys` replaces the sheet while it is typed, and `button` brings that up. */
function useCaseLabel(known: string | null, askFirst: boolean) {
  const [label, setLabel] = useState(known ?? "");
  const [typing, setTyping] = useState(askFirst && !known);
  const done = (typed: string) => () => {
    setLabel(typed);
    setTyping(false);
  };
  const keys = typing && (
    <CaseNumber start={label}>
      {(typed) => (
        <>
          <p class="muted small centred">{s.numberTeaches}</p>
          <Button kind={typed ? "primary" : "plain"} onClick={done(typed)}>
            {typed ? s.next : s.noNumber}
          </Button>
        </>
      )}
    </CaseNumber>
  );
  const button = (
    <Button kind="quiet" icon="book" onClick={() => setTyping(true)}>
      {label ? s.caseName(label) : s.addNumber}
    </Button>
  );
  return { label: label || null, keys, button };
}

/** An appeal of a case from the box. */
export function AppealSheet({ table, trial }: Props) {
  const { label, keys, button } = useCaseLabel(trial.case, table.state.has_book);
  const limit = live().state.trial?.demotion_above ?? null;
  const file = (cost: number | null) => () =>
    closeAfter(send(table, "appeal", { seat: trial.attorney, cost, case: label }));
  const fromBook = table.state.has_book && label !== null;
  return (
    keys || (
      <>
        {button}
        <AmountPad label={s.appealCost}>
          {(cost) => (
            <>
              {limit !== null && <Warning text={cost !== null && cost > limit ? s.demotes : s.demotesAbove(limit)} />}
              <Button kind="primary" disabled={cost === null && !fromBook} onClick={file(cost)}>
                {cost === null && fromBook ? s.atBookCost : s.payAndAppeal(cost)}
              </Button>
            </>
          )}
        </AmountPad>
      </>
    )
  );
}

export function BookFigureSheet({ table, trial }: Props) {
  const { label, keys, button } = useCaseLabel(trial.case, true);
  const record = (amount: number | null) => () =>
    closeAfter(send(table, "record-book-award", { seat: trial.attorney, amount: amount ?? 0, case: label }));
  return (
    keys || (
      <>
        {button}
        <AmountPad>
          {(amount) => (
            <div class="row">
              <Button onClick={record(0)}>{s.defense}</Button>
              <Button kind="primary" disabled={amount === null} onClick={record(amount)}>
                {s.bookGives(amount)}
              </Button>
            </div>
          )}
        </AmountPad>
      </>
    )
  );
}

export function LookUpSheet() {
  return (
    <CaseNumber>
      {(label) => (
        <Button
          kind="primary"
          disabled={!label}
          onClick={() => closeAfter(send(live(), "look-up", { case: label, prompt: null }))}
        >
          {s.lookUpCase(label)} <small>{s.lookUpHint}</small>
        </Button>
      )}
    </CaseNumber>
  );
}
