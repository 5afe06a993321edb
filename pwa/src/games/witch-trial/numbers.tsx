import type { ComponentChildren } from "preact";
import { can } from "../../session/commands";
import { atOnce, isPending } from "../../session/queue";
import { liveTable, nameOf } from "../../session/store";
import { number } from "../../strings/format";
import { t } from "../../strings/shell";
import { w } from "../../strings/witch-trial";
import { playsHere } from "../../table/holder";
import { draftKey, Move, openQuestion } from "../../table/question";
import { Button, IconButton } from "../../ui/controls";
import { discardDraft, useDraft } from "../../ui/draft";
import { Keys } from "../../ui/keypad";
import { closeSheet } from "../../ui/sheet";
import { warningOfDraw, warningOfNoCard } from "./ending";
import { MOST_CARDS, type Trial } from "./model";

const MOST_INFLUENCE = 999;

const setDial = atOnce("witch-trial", "set-influence", {
  show: ({ state }, { seat, amount }) => {
    if (typeof seat === "number") state.dials[seat] = amount;
  },
  replaces: (turn, earlier) => turn.seat === earlier.seat,
});

const adjustInfluence = atOnce("witch-trial", "adjust-influence", {
  show: ({ state }, { change }) => {
    state.influence += change;
  },
});

interface PadProps {
  label: string;
  most: number;
  draft: string;
  children: (amount: number, typed: boolean) => ComponentChildren;
}

function Pad({ label, most, draft, children }: PadProps) {
  const [digits, setDigits] = useDraft(draft, "");
  const type = (digit: string | null) =>
    setDigits((typed) => {
      const next = digit === null ? typed.slice(0, -1) : String(Number(typed + digit));
      return Number(next) <= most ? next : typed;
    });
  return (
    <>
      <div class="amount">
        <output aria-label={label} translate={false} class={digits ? "" : "muted"}>
          {number(Number(digits))}
        </output>
      </div>
      <Keys onKey={type} />
      <div class="row">{children(Number(digits), digits !== "")}</div>
    </>
  );
}

interface CounterProps {
  label: string;
  table: Trial;
  /** An open pad reads it afresh, because another phone may change it. */
  read: (table: Trial) => number;
  /** Without it, the figure is only shown. */
  onSet?: (table: Trial, amount: number) => void;
}

function CounterPad({ label, table, read, onSet }: Required<CounterProps>) {
  const now = liveTable<"witch-trial">();
  const draft = draftKey(table, label);
  const setTo = (amount: number) => () => {
    if (amount !== read(now)) onSet(now, amount);
    discardDraft(draft);
    closeSheet();
  };
  return (
    <Pad label={label} most={MOST_INFLUENCE} draft={draft}>
      {(amount, typed) => (
        <>
          <Button disabled={!amount || read(now) + amount > MOST_INFLUENCE} onClick={setTo(read(now) + amount)}>
            {w.add(amount)}
          </Button>
          <Button kind="primary" disabled={!typed} onClick={setTo(amount)}>
            {w.setTo(amount)}
          </Button>
        </>
      )}
    </Pad>
  );
}

/** Influence, changed by one at a tap or typed in. */
function Counter({ label, read, table, onSet }: CounterProps) {
  const value = read(table);
  const figure = (
    <b translate={false} class={isPending(table, read) ? "pending" : ""}>
      {number(value)}
    </b>
  );
  if (!onSet) {
    return (
      <p class="wt-counter">
        <span class="unseen">{label}: </span>
        {figure}
      </p>
    );
  }
  const type = () => openQuestion(table, label, <CounterPad label={label} table={table} read={read} onSet={onSet} />);
  const step = (by: number) => () => {
    // Two taps can come before the screen is drawn again.
    const now = liveTable<"witch-trial">();
    const amount = read(now) + by;
    if (amount >= 0 && amount <= MOST_INFLUENCE) onSet(now, amount);
  };
  return (
    <div class="wt-counter">
      <IconButton icon="minus" label={t.less(label)} repeat disabled={!value} onClick={step(-1)} />
      <button type="button" class="icon-button" aria-label={w.typeIn(label, value)} onClick={type}>
        {figure}
      </button>
      <IconButton icon="plus" label={t.more(label)} repeat disabled={value >= MOST_INFLUENCE} onClick={step(1)} />
    </div>
  );
}

/** A Clerk who plays one side doesn't turn the dial of an opponent who has a phone. */
export function DialCounter({ table, seat }: { table: Trial; seat: number }) {
  const name = nameOf(table, seat);
  const mine = can(table, "set-influence", seat) && (playsHere(table, seat) || table.you.seat === null);
  return (
    <Counter
      label={w.dial(name)}
      table={table}
      read={({ state }) => state.dials[seat] ?? 0}
      onSet={mine ? (now, amount) => setDial(now, { seat, amount }, w.journal.dial(name, amount)) : undefined}
    />
  );
}

/** What the winner has left to spend. */
export function PurseCounter({ table, seat }: { table: Trial; seat: number }) {
  const set = (now: Trial, amount: number) => {
    const change = amount - now.state.influence;
    adjustInfluence(now, { seat, change }, w.journal.adjusted(nameOf(now, seat), change, amount));
  };
  return <Counter label={w.influenceLeft} table={table} read={({ state }) => state.influence} onSet={set} />;
}

function Deck() {
  const table = liveTable<"witch-trial">();
  const { prosecution_deck, deck_size } = table.state;
  return (
    <>
      <p class="muted centred">{w.deckCount(prosecution_deck, deck_size)}</p>
      <Pad label={w.cards} most={MOST_CARDS} draft={draftKey(table, "deck")}>
        {(count, typed) => {
          const fields = { count, prompt: null };
          const warning = warningOfDraw(table, count);
          return (
            <>
              <Move table={table} command="recount-deck" fields={fields} disabled={!typed}>
                {w.recount(count)}
              </Move>
              <Move
                table={table}
                command="draw-cards"
                fields={fields}
                warning={warning}
                kind="primary"
                disabled={!count}
              >
                {w.draws(count)} {warning && <small>{w.endsTrial}</small>}
              </Move>
            </>
          );
        }}
      </Pad>
      <Move
        table={table}
        command="cannot-draw"
        fields={{ prompt: null }}
        warning={warningOfNoCard(table)}
        kind="danger"
      >
        {w.cannotDraw} <small>{w.cannotDrawHint}</small>
      </Move>
    </>
  );
}

export const openDeck = (table: Trial) =>
  openQuestion(table, w.deck, <Deck />, { while: (now) => can(now, "draw-cards") });
