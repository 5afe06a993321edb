import { useState } from "preact/hooks";
import { can, send } from "../../session/commands";
import { liveTable, nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { money } from "../../strings/format";
import { t } from "../../strings/shell";
import { Button, Toggle } from "../../ui/controls";
import { AmountPad } from "../../ui/keypad";
import { closeAfter, closeSheet, openSheet } from "../../ui/sheet";
import { recall, remember } from "../../ui/storage";
import limits from "./limits.json";
import type { AtTable, Card, CaseCard, Game, Lawyer } from "./model";
import { CasePad, HandEditor } from "./picker";

const KNOWN_CASES = "doolittle-waite:cases";

const live = () => liveTable<"doolittle-waite">();

/** Everyone but the Defendant, from the Defendant's left. */
export function othersOf({ state: { lawyers, defendant } }: Game): Lawyer[] {
  return [...lawyers.slice(defendant + 1), ...lawyers.slice(0, defendant)].filter(({ status }) => status !== "left");
}

const suing = (table: Game) => othersOf(table).filter(({ status }) => status === "suing");

/** For what holds throughout a Case: other phones' moves don't void it, but it never lands in the next Case. */
const duringCase = (opened: Game) => ({
  prompt: live().state.case_number === opened.state.case_number ? null : opened.prompt,
});

/** A box has only ten Case cards, so the phone offers the Damages that last went with a Merit. */
export function openDeal(table: Game) {
  const known = recall<Record<number, number>>(KNOWN_CASES, {});
  const deal = async (card: CaseCard) => {
    if (await closeAfter(send(table, "deal", card))) remember(KNOWN_CASES, { ...known, [card.merit]: card.damages });
  };
  openSheet(d.caseCard, <CasePad known={known} onDone={deal} />);
}

export function openOffer(table: Game) {
  const { defendant: seat, offer } = table.state;
  const asked = suing(table).flatMap(({ seat, demand }): [string, number][] =>
    demand === null ? [] : [[nameOf(table, seat), demand]],
  );
  const button = (amount: number | null, final: boolean, main: boolean) => (
    <Button
      kind={main ? "primary" : "plain"}
      disabled={amount === null}
      onClick={() => closeAfter(send(table, "offer", { seat, amount: amount ?? 0, final }))}
    >
      {(final ? d.finalOffer : d.offer)(amount ?? 0)}
    </Button>
  );
  const last = offer?.number === limits.offers - 1;
  openSheet(
    d.offerFor(nameOf(table, seat)),
    <>
      {asked.length > 0 && <p class="centred">{d.demands(asked)}</p>}
      <AmountPad>
        {(amount) => (
          <div class="row">
            {button(amount, true, last)}
            {!last && button(amount, false, true)}
          </div>
        )}
      </AmountPad>
    </>,
  );
}

/** `least` comes from the seat's own cards, so a phone that is passed around stays covered. */
export function openCounter(table: Game, seat: number, least: number | null, cover: boolean) {
  const offered = table.state.offer?.amount ?? 0;
  const lowest = least ?? offered + 1;
  openSheet(
    d.counteroffer,
    <AmountPad label={lowest > offered + 1 ? d.atLeast(lowest) : d.moreThan(offered)}>
      {(amount) => (
        <Button
          kind="primary"
          disabled={(amount ?? 0) < lowest}
          onClick={() => closeAfter(send(table, "counter", { seat, amount: amount ?? 0 }))}
        >
          {d.demand(amount ?? 0)}
        </Button>
      )}
    </AmountPad>,
    cover,
  );
}

/** Several Plaintiffs often take the same offer, so that amount needs no typing. */
export function openSettlement(table: Game) {
  const { offer, lawyers } = table.state;
  const usual = offer?.amount ?? lawyers.find(({ settled_for }) => settled_for !== null)?.settled_for ?? null;
  const buttons = (amount: number | null) =>
    suing(table).map(({ seat }) => (
      <Button
        key={seat}
        kind="primary"
        disabled={amount === null}
        onClick={() =>
          closeAfter(send(table, "record-settlement", { seat, amount: amount ?? 0, ...duringCase(table) }))
        }
      >
        {d.settles(nameOf(table, seat), amount ?? 0)}
      </Button>
    ));
  openSheet(
    d.settlement,
    <AmountPad label={usual === null ? t.amount : d.anotherAmount}>
      {(typed) => <div class="dw-choices">{buttons(typed ?? usual)}</div>}
    </AmountPad>,
  );
}

export const nextToShow = (table: Game) => table.state.yet_to_show.find((seat) => can(table, "reveal", seat));

function Reveal({ table, seat }: AtTable & { seat: number }) {
  const cards = live().state.lawyers[seat]?.face_up ?? [];
  const reveal = async (shown: Card[]) => {
    const sent = send(table, "reveal", { seat, cards: shown, ...duringCase(table) });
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
  openSheet(d.cardsOf(nameOf(table, seat)), <Reveal table={table} seat={seat} />);
}

function TrialResult({ table }: AtTable) {
  const [amounts, setAmounts] = useState<Record<number, number | undefined>>({});
  const [editing, setEditing] = useState<number>();
  const award = (seat: number, amount: number | undefined) => {
    setAmounts({ ...amounts, [seat]: amount });
    setEditing(undefined);
  };
  if (editing !== undefined) {
    return (
      <AmountPad label={d.awardOf(nameOf(table, editing))}>
        {(amount) => (
          <div class="row">
            <Button onClick={() => setEditing(undefined)}>{t.back}</Button>
            <Button kind="primary" disabled={!amount} onClick={() => award(editing, amount ?? 0)}>
              {d.award(amount ?? 0)}
            </Button>
          </div>
        )}
      </AmountPad>
    );
  }
  const claims = suing(table).map(({ seat, prospect }) => ({ seat, prospect, amount: amounts[seat] }));
  const awards = claims.flatMap(({ seat, amount }) => (amount === undefined ? [] : [{ seat, amount }]));
  return (
    <>
      {claims.map(({ seat, prospect, amount }) => (
        <div key={seat} class="dw-result">
          <Toggle
            label={d.winsToggle(nameOf(table, seat))}
            value={amount !== undefined}
            onChange={(wins) => award(seat, wins ? prospect?.stake : undefined)}
          />
          <Button kind="quiet" label={d.changeAward(nameOf(table, seat), amount ?? 0)} onClick={() => setEditing(seat)}>
            {money(amount ?? 0)}
          </Button>
        </div>
      ))}
      <Button
        kind="primary"
        icon="gavel"
        onClick={() => closeAfter(send(table, "record-trial", { awards, ...duringCase(table) }))}
      >
        {d.recordWins(awards.map(({ seat }) => nameOf(table, seat)))}
      </Button>
    </>
  );
}

export const openResult = (table: Game) => openSheet(d.resultTitle, <TrialResult table={table} />);
