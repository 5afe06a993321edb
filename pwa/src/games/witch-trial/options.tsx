import "./tokens.css";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import type { FieldsProps, GameSetup } from "../../setup/contract";
import { repeated } from "../../setup/names";
import { w } from "../../strings/witch-trial";
import { e } from "../../strings/witch-trial-editors";
import { Stepper, TextField, Toggle } from "../../ui/controls";
import { Arrival, blankCard, Essentials, Words } from "./fields";
import { type Card, MOST_CARDS, tidy } from "./model";
import { Token } from "./tokens";

const USUAL_DECK = 46;
const BLANK_SET = Array.from({ length: 20 }, (_, place) => blankCard(place < 10 ? "accuser" : "suspect"));
const LEAST_OF_A_ROLE = 2;

/** `own` isn't sent: switching it off keeps the owner's witnesses in the form. */
type Form = Schemas["WitchTrialOptionsInput"] & { own?: boolean | null };

/** As the server has them, in whatever language they are shown. */
const USUAL_BIAS = "Emotional,Logical,Evidential,Bureaucratic,Justice,Moral";

const areRenamed = (names: string[] | undefined): names is string[] => !!names && names.join() !== USUAL_BIAS;
const biasNamesOf = ({ bias_names }: Form) => (areRenamed(bias_names) ? bias_names : e.biasNames);
const isOwn = (form: Form) => form.own ?? Boolean(form.witnesses);
const witnessesOf = (form: Form) => (isOwn(form) ? (form.witnesses ?? BLANK_SET).map(tidy) : []);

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

function Fields({ form, onChange }: FieldsProps<Form>) {
  const names = biasNamesOf(form);
  const witnesses = form.witnesses ?? BLANK_SET;
  const rename = (kind: number) => (name: string) =>
    onChange({ bias_names: names.map((old, at) => (at === kind ? name : old)) });
  return (
    <>
      <p class="muted small">{w.cardPlay}</p>
      <Stepper
        label={e.deckSize}
        min={1}
        max={MOST_CARDS}
        value={form.deck_size ?? USUAL_DECK}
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
      {form.cards === "app" && (
        <>
          <Toggle
            label={e.own}
            hint={isOwn(form) ? e.ownHint : e.starter}
            value={isOwn(form)}
            onChange={(own) => onChange({ own })}
          />
          {isOwn(form) && <OwnSet cards={witnesses} names={names} onChange={(next) => onChange({ witnesses: next })} />}
        </>
      )}
    </>
  );
}

function lineFor({ name, role, status, arrival, text }: Card, place: number, kinds: string[]): string {
  const takes = typeof arrival === "number" && e.takes(kinds[arrival] ?? "");
  return [name ?? e.witness(place + 1), w.roles[role], w.status(status), takes, text].filter(Boolean).join(" · ");
}

function faultsInWitnesses(form: Form): string[] {
  const short = (role: string) => witnessesOf(form).filter((card) => card.role === role).length < LEAST_OF_A_ROLE;
  return Object.keys(w.roles).flatMap((role) => (isOwn(form) && short(role) ? e.tooFewOfRole(role) : []));
}

export const setup: GameSetup<Form> = {
  Fields,
  describe: ({ deck_size, bias_names }) => [
    deck_size && e.deckLine(deck_size),
    areRenamed(bias_names) && e.biasLine(bias_names),
  ],
  faults: ({ bias_names: names = [] }) =>
    names.some((name) => !name.trim()) ? [e.blankBias] : repeated(names).length ? [e.sameBias] : [],
  own: {
    name: e.ownName,
    fields: ["witnesses", "own"],
    appOnly: true,
    inUse: (form) => (isOwn(form) ? { witnesses: witnessesOf(form) } : null),
    switchOn: (form) => (form.witnesses ? { ...form, own: true } : form),
    faults: faultsInWitnesses,
    summary: (form) => e.ownSummary(witnessesOf(form).length),
    lines: (form) => witnessesOf(form).map((card, place) => lineFor(card, place, biasNamesOf(form))),
  },
};
