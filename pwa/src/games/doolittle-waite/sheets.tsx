import { useState } from "preact/hooks";
import type { CommandName } from "../../api/types";
import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { money } from "../../strings/format";
import { t } from "../../strings/shell";
import { draftKey, Move, openQuestion } from "../../table/question";
import { askFirst } from "../../ui/ask-first";
import { Button, Toggle } from "../../ui/controls";
import { useDraft } from "../../ui/draft";
import { AmountPad } from "../../ui/keypad";
import { closeAfter, closeSheet } from "../../ui/sheet";
import { AnswerClock } from "./docket";
import { doubtAt, warningAt } from "./doubts";
import { knownCases, noteCase } from "./known-cases";
import limits from "./limits.json";
import { type AtTable, type Card, type CaseCard, type Game, live, suing } from "./model";
import { CasePad, HandEditor } from "./picker";

/** For what holds throughout a Case: other phones' moves don't close its sheet, but the Case's end does. */
const duringCase = (opened: Game, command: CommandName<"doolittle-waite">, seat?: number) => ({
  while: (now: Game) => now.state.case_number === opened.state.case_number && can(now, command, seat),
});

const caseDraft = (table: Game, what: string) => `${table.code}:case ${table.state.case_number}:${what}`;

/** A box has only ten Case cards, so the pad offers the Damages that last went with a Merit. */
export function openDeal(table: Game) {
  const deal = async (card: CaseCard) => {
    if (await closeAfter(send(table, "deal", card))) void noteCase(card);
  };
  openQuestion(table, d.caseCard, <CasePad known={knownCases()} onDone={deal} draft={draftKey(table, "case")} />);
}

export function openOffer(table: Game) {
  const { defendant: seat, offer } = table.state;
  const asked = suing(table).flatMap(({ seat, demand }) =>
    demand === null ? [] : <li key={seat}>{d.demandOf(nameOf(table, seat), demand)}</li>,
  );
  const button = (amount: number | null, final: boolean, main: boolean) => (
    <Move
      table={table}
      command="offer"
      seat={seat}
      fields={{ amount: amount ?? 0, final }}
      warning={warningAt(table, amount)}
      kind={main ? "primary" : "plain"}
      disabled={amount === null}
    >
      {(final ? d.finalOffer : d.offer)(amount ?? 0)}
    </Move>
  );
  const last = offer?.number === limits.offers - 1;
  openQuestion(
    table,
    d.offerFor(nameOf(table, seat)),
    <>
      {asked.length > 0 && <ul class="dw-demands">{asked}</ul>}
      <AmountPad doubt={doubtAt(table)} draft={draftKey(table, "offer")}>
        {(amount) => (
          <div class="row dw-amounts">
            {button(amount, true, last)}
            {!last && button(amount, false, true)}
          </div>
        )}
      </AmountPad>
    </>,
  );
}

/** `least` comes from the seat's own cards, so a phone that is passed around stays covered, and keeps no draft. */
export function openCounter(table: Game, seat: number, least: number | null, cover: boolean) {
  const offered = table.state.offer?.amount ?? 0;
  const lowest = least ?? offered + 1;
  openQuestion(
    table,
    d.counteroffer,
    <>
      <AnswerClock />
      <AmountPad
        label={lowest > offered + 1 ? d.atLeast(lowest) : d.moreThan(offered)}
        doubt={doubtAt(table)}
        {...(!cover && { draft: draftKey(table, "counter") })}
      >
        {(amount) => (
          <Move
            table={table}
            command="counter"
            seat={seat}
            fields={{ amount: amount ?? 0 }}
            warning={warningAt(table, amount)}
            kind="primary"
            disabled={(amount ?? 0) < lowest}
          >
            {d.demand(amount ?? 0)}
          </Move>
        )}
      </AmountPad>
    </>,
    { cover },
  );
}

/** Several Plaintiffs often take the same offer, so that amount needs no typing. */
function Settlement({ usual }: { usual: number | null }) {
  const table = live();
  const buttons = (amount: number | null) =>
    suing(table).map(({ seat }) => (
      <Move
        key={seat}
        table={table}
        command="record-settlement"
        seat={seat}
        fields={{ amount: amount ?? 0, prompt: null }}
        warning={warningAt(table, amount)}
        kind="primary"
        label={d.settles(nameOf(table, seat), amount ?? 0)}
        disabled={amount === null}
      >
        <bdi translate={false}>{nameOf(table, seat)}</bdi> <small>{d.settlesFor(amount ?? 0)}</small>
      </Move>
    ));
  return (
    <AmountPad
      label={usual === null ? t.amount : d.anotherAmount}
      doubt={doubtAt(table)}
      draft={caseDraft(table, "settlement")}
    >
      {(typed) => <div class="dw-choices">{buttons(typed ?? usual)}</div>}
    </AmountPad>
  );
}

export function openSettlement(table: Game) {
  const { offer, lawyers } = table.state;
  const usual = offer?.amount ?? lawyers.find(({ settled_for }) => settled_for !== null)?.settled_for ?? null;
  openQuestion(table, d.settlement, <Settlement usual={usual} />, duringCase(table, "record-settlement"));
}

export const nextToShow = (table: Game) => table.state.yet_to_show.find((seat) => can(table, "reveal", seat));

function Reveal({ seat }: { seat: number }) {
  const table = live();
  const cards = table.state.lawyers[seat]?.face_up ?? [];
  const reveal = async (shown: Card[]) => {
    const sent = send(table, "reveal", { seat, cards: shown, prompt: null });
    if (shown.length < cards.length) return;
    // Discovery turns one card at a time. At the trial, the picker goes on round the table.
    if (table.state.phase !== "trial") return void closeAfter(sent);
    const after = await sent;
    if (!after || shown.length < limits.hand) return;
    const next = nextToShow(after);
    if (next === undefined) closeSheet();
    else openReveal(after, next);
  };
  return (
    <HandEditor side={seat === table.state.defendant ? "defendant" : "plaintiff"} cards={cards} onChange={reveal} />
  );
}

export function openReveal(table: Game, seat: number) {
  openQuestion(table, d.cardsOf(nameOf(table, seat)), <Reveal seat={seat} />, duringCase(table, "reveal", seat));
}

function AwardPad({ table, seat, onDone }: AtTable & { seat: number; onDone: (amount?: number) => void }) {
  const award = async (amount: number) => {
    const warning = warningAt(table, amount);
    if (!warning || (await askFirst(warning))) onDone(amount);
  };
  return (
    <AmountPad label={d.awardOf(nameOf(table, seat))} doubt={doubtAt(table)}>
      {(amount) => (
        <div class="row dw-amounts">
          <Button onClick={() => onDone()}>{t.back}</Button>
          <Button kind="primary" disabled={amount === null} onClick={() => award(amount ?? 0)}>
            {d.award(amount ?? 0)}
          </Button>
        </div>
      )}
    </AmountPad>
  );
}

/** Where the face-up cards have decided a claim, only its amount can be changed. */
function TrialResult() {
  const table = live();
  const [amounts, setAmounts] = useDraft<Record<number, number | undefined>>(caseDraft(table, "result"), {});
  const [editing, setEditing] = useState<number>();
  const award = (seat: number, amount: number | undefined) => setAmounts({ ...amounts, [seat]: amount });
  if (editing !== undefined) {
    const done = (amount?: number) => {
      if (amount !== undefined) award(editing, amount);
      setEditing(undefined);
    };
    return <AwardPad table={table} seat={editing} onDone={done} />;
  }
  const claims = suing(table).map(({ seat, prospect, foregone }) => {
    const told = foregone === false ? undefined : amounts[seat];
    return { seat, prospect, foregone, amount: foregone ? (told ?? prospect?.stake ?? 0) : told || undefined };
  });
  const awards = claims.flatMap(({ seat, amount }) => (amount === undefined ? [] : [{ seat, amount }]));
  return (
    <>
      {claims.map(({ seat, prospect, foregone, amount }) => {
        const name = nameOf(table, seat);
        return (
          <div key={seat} class="dw-result">
            {foregone === null ? (
              <Toggle
                label={d.winsToggle(name)}
                value={amount !== undefined}
                onChange={(wins) =>
                  wins && !prospect?.stake ? setEditing(seat) : award(seat, wins ? prospect?.stake : undefined)
                }
              />
            ) : (
              <p>{prospect?.reason === "jury" ? d.winsByJury(name) : d.byTheCards(name, foregone)}</p>
            )}
            {foregone !== false && (
              <Button kind="quiet" label={d.changeAward(name, amount ?? 0)} onClick={() => setEditing(seat)}>
                {money(amount ?? 0)}
              </Button>
            )}
          </div>
        );
      })}
      <Move table={table} command="record-trial" fields={{ awards, prompt: null }} kind="primary" icon="gavel">
        {d.recordWins(awards.map(({ seat }) => nameOf(table, seat)))}
      </Move>
    </>
  );
}

export const openResult = (table: Game) =>
  openQuestion(table, d.resultTitle, <TrialResult />, duringCase(table, "record-trial"));
