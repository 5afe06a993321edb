import { useState } from "preact/hooks";
import { w } from "../../strings/witch-trial";
import { e } from "../../strings/witch-trial-editors";
import type { OptionsProps } from "../../table/contract";
import { Stepper, TextField, Toggle } from "../../ui/controls";
import { Arrival, blankCard, Essentials, Words } from "./fields";
import { type Card, MOST_CARDS, type Options } from "./model";
import { Token } from "./tokens";

const USUAL_DECK = 46;
const BLANK_SET = Array.from({ length: 20 }, (_, place) => blankCard(place < 10 ? "accuser" : "suspect"));

function OwnSet({ cards, names, onChange }: { cards: Card[]; names: string[]; onChange: (cards: Card[]) => void }) {
  const [open, setOpen] = useState<number>();
  const accusers = cards.filter((card) => card.role === "accuser").length;
  const entry = (card: Card, place: number) => {
    const edit = { card, onChange: (next: Card) => onChange(cards.map((old, at) => (at === place ? next : old))) };
    const editing = open === place;
    return (
      <li key={place}>
        <button
          type="button"
          class="spread"
          aria-expanded={editing}
          onClick={() => setOpen(editing ? undefined : place)}
        >
          <b>{card.name?.trim() || e.witness(place + 1)}</b>{" "}
          <small class="muted">
            {w.roles[card.role]} · {w.status(card.status)}
          </small>
        </button>
        {editing && (
          <div class="stack">
            <Essentials {...edit} />
            <Arrival {...edit} names={names} />
            <Words {...edit} />
          </div>
        )}
      </li>
    );
  };
  return (
    <>
      <p class="muted small">{e.mix(accusers, cards.length - accusers)}</p>
      <ol class="rows wt-own">{cards.map(entry)}</ol>
    </>
  );
}

export function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  const names = options.bias_names ?? e.biasNames;
  const witnesses = options.witnesses ?? BLANK_SET;
  const rename = (kind: number) => (name: string) =>
    onChange({ bias_names: names.map((old, at) => (at === kind ? name : old)) });
  return (
    <>
      <p class="muted small">{w.cardPlay}</p>
      <Stepper
        label={e.deckSize}
        min={1}
        max={MOST_CARDS}
        value={options.deck_size ?? USUAL_DECK}
        onChange={(deck_size) => onChange({ deck_size })}
      />
      <details class="wt-entry">
        <summary>{e.biasKinds}</summary>
        <div class="stack">
          {names.map((name, kind) => (
            <TextField key={kind} label={e.biasKind(kind + 1)} maxLength={24} value={name} onInput={rename(kind)}>
              <Token kind={kind} />
            </TextField>
          ))}
        </div>
      </details>
      {options.cards === "app" && (
        <>
          <Toggle
            label={e.own}
            hint={options.own ? e.ownHint : e.starter}
            value={Boolean(options.own)}
            onChange={(own) => onChange({ own, witnesses })}
          />
          {options.own && <OwnSet cards={witnesses} names={names} onChange={(next) => onChange({ witnesses: next })} />}
        </>
      )}
    </>
  );
}
