import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { can, send } from "../../session/commands";
import { liveTable, nameOf } from "../../session/store";
import { number } from "../../strings/format";
import { t } from "../../strings/shell";
import { w } from "../../strings/witch-trial";
import { Button, IconButton } from "../../ui/controls";
import { Keys } from "../../ui/keypad";
import { closeAfter, openSheet } from "../../ui/sheet";
import { MOST_CARDS, type Trial } from "./model";

const MOST_INFLUENCE = 999;

interface PadProps {
  label: string;
  most: number;
  children: (amount: number, typed: boolean) => ComponentChildren;
}

function Pad({ label, most, children }: PadProps) {
  const [digits, setDigits] = useState("");
  const type = (digit: string | null) =>
    setDigits((typed) => {
      const next = digit === null ? typed.slice(0, -1) : String(Number(typed + digit));
      return Number(next) <= most ? next : typed;
    });
  return (
    <>
      <div class="amount">
        <output aria-label={label} class={digits ? "" : "muted"}>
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
  /** Read afresh when a sheet's button is tapped, because another phone may have changed it. */
  read: (table: Trial) => number;
  table: Trial;
  onSet?: (amount: number, was: number) => Promise<unknown>;
}

/** Influence, changed by one at a tap or typed in. */
export function Counter({ label, read, table, onSet }: CounterProps) {
  const value = read(table);
  if (!onSet) {
    return (
      <p class="wt-counter">
        <span class="unseen">{label}: </span>
        <b>{number(value)}</b>
      </p>
    );
  }
  const finish = (amount: number, adding: boolean) => () => {
    const was = read(liveTable<"witch-trial">());
    return closeAfter(onSet(adding ? was + amount : amount, was));
  };
  const type = () =>
    openSheet(
      label,
      <Pad label={label} most={MOST_INFLUENCE}>
        {(amount, typed) => (
          <>
            <Button disabled={!amount} onClick={finish(amount, true)}>
              {w.add(amount)}
            </Button>
            <Button kind="primary" disabled={!typed} onClick={finish(amount, false)}>
              {w.setTo(amount)}
            </Button>
          </>
        )}
      </Pad>,
    );
  const step = (by: number) => () => onSet(value + by, value);
  return (
    <div class="wt-counter">
      <IconButton icon="minus" label={t.less(label)} repeat disabled={!value} onClick={step(-1)} />
      <button type="button" class="icon-button" aria-label={w.typeIn(label, value)} onClick={type}>
        <b>{number(value)}</b>
      </button>
      <IconButton icon="plus" label={t.more(label)} repeat disabled={value >= MOST_INFLUENCE} onClick={step(1)} />
    </div>
  );
}

export function DialCounter({ table, seat }: { table: Trial; seat: number }) {
  const set = (amount: number) => send(table, "set-influence", { seat, amount });
  return (
    <Counter
      label={w.dial(nameOf(table, seat))}
      table={table}
      read={({ state }) => state.dials[seat] ?? 0}
      onSet={can(table, "set-influence", seat) ? set : undefined}
    />
  );
}

function Deck() {
  const table = liveTable<"witch-trial">();
  const tell = (command: "draw-cards" | "recount-deck", count: number) => () =>
    closeAfter(send(table, command, { count, prompt: null }));
  return (
    <>
      <p class="muted centred">{w.deckCount(table.state.prosecution_deck, table.state.deck_size)}</p>
      <Pad label={w.cards} most={MOST_CARDS}>
        {(count, typed) => (
          <>
            <Button disabled={!typed} onClick={tell("recount-deck", count)}>
              {w.recount(count)}
            </Button>
            <Button kind="primary" disabled={!count} onClick={tell("draw-cards", count)}>
              {w.draws(count)}
            </Button>
          </>
        )}
      </Pad>
      <Button kind="danger" onClick={() => closeAfter(send(table, "cannot-draw", { prompt: null }))}>
        {w.cannotDraw} <small>{w.cannotDrawHint}</small>
      </Button>
    </>
  );
}

export const openDeck = () => openSheet(w.deck, <Deck />);
