import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { d } from "../../strings/doolittle-waite";
import { s } from "../../strings/doolittle-waite-setup";
import { t } from "../../strings/shell";
import { askFirst } from "../../ui/ask-first";
import { Button, IconButton, Stepper, Toggle } from "../../ui/controls";
import { discardDraft } from "../../ui/draft";
import { complaint } from "../../ui/messages";
import { closeSheet } from "../../ui/sheet";
import { type DeckName, type Form, type MakeUp, sizeOf, withCopies } from "./decks";
import limits from "./limits.json";
import type { Card, CaseCard, Side } from "./model";
import { CardPicker, CasePad } from "./picker";

const CASE_DRAFT = "doolittle-waite:deck:case";

interface RowsProps<Rows> {
  rows: Rows;
  onChange: (rows: Rows) => void;
  /** What comes between the keys and the list, where no new row can move it. */
  children: ComponentChildren;
}

function CaseRows({ rows, onChange, children }: RowsProps<CaseCard[]>) {
  const [added, setAdded] = useState(0);
  const add = (card: CaseCard) => {
    for (const key of [CASE_DRAFT, `${CASE_DRAFT}:merit`]) discardDraft(key);
    setAdded(added + 1);
    onChange([...rows, card]);
  };
  return (
    <>
      {rows.length < limits.deckRows ? (
        <CasePad key={added} word={s.addCase} onDone={add} draft={CASE_DRAFT} />
      ) : (
        <p class="muted">{s.deckFull}</p>
      )}
      {children}
      <ul class="rows dw-deck">
        {rows.map(({ merit, damages }, place) => (
          <li key={place}>
            {d.caseName(merit, damages)}
            <span class="tools">
              <IconButton
                icon="close"
                label={t.remove(d.caseName(merit, damages))}
                onClick={() => onChange(rows.filter((_, other) => other !== place))}
              />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** A row stays at nought, so that one tap too many on its minus doesn't reach the next row. */
function HandRows({ side, rows, onChange, children }: RowsProps<MakeUp> & { side: Side }) {
  const room = limits.deckCards - sizeOf(rows);
  const rowsLeft = limits.deckRows - rows.filter(({ copies }) => copies).length;
  const roomFor = (row?: MakeUp[number]) => (row?.copies || rowsLeft > 0 ? room : 0);
  const setCopies = (row: MakeUp[number], copies: number) =>
    onChange(rows.map((other) => (other === row ? { ...row, copies } : other)));
  const add = (card: Card) => {
    const row = rows.find(({ kind, value }) => kind === card.kind && (value ?? null) === card.value);
    if (roomFor(row) <= 0) complaint.value = s.deckFull;
    else if (row) setCopies(row, row.copies + 1);
    else onChange([...rows, { ...card, copies: 1 }]);
  };
  return (
    <>
      <p class="muted small">{s.deckHint}</p>
      <CardPicker side={side} onPick={add} repeat />
      {children}
      <ul class="rows dw-deck">
        {rows.map((row) => (
          <li key={d.cardName(row)}>
            <Stepper
              label={d.cardName(row)}
              value={row.copies}
              min={0}
              max={row.copies + roomFor(row)}
              onChange={(copies) => setCopies(row, copies)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}

interface EditorProps {
  name: DeckName;
  /** The form as it was when the sheet opened. */
  opened: Form;
  /** Called at every change, so that closing the sheet loses nothing. */
  onChange: (changed: Form) => void;
}

export function DeckEditor({ name, opened, onChange }: EditorProps) {
  const [{ decks, aside }, setForm] = useState(opened);
  const change = (changed: Form) => {
    setForm((last) => ({ ...last, ...changed }));
    onChange(changed);
  };
  const setRows = (rows: MakeUp | CaseCard[] | null) => change({ decks: { ...decks, [name]: rows } });
  const othersAside = aside?.filter((other) => other !== name) ?? [];
  const size = sizeOf(decks?.[name]);
  const empty = async () => (await askFirst(s.emptyWarning(size))) && setRows(null);
  const tally = (
    <>
      <div class="spread">
        <p role="status">{s.deckSize(size, limits.box[name])}</p>
        <Button onClick={closeSheet}>{s.done}</Button>
      </div>
      <Toggle
        label={s.useYours}
        hint={s.useYoursHint}
        value={!aside?.includes(name)}
        onChange={(dealt) => change({ aside: dealt ? othersAside : [...othersAside, name] })}
      />
    </>
  );
  return (
    <>
      {name === "cases" ? (
        <CaseRows rows={decks?.cases ?? []} onChange={setRows}>
          {tally}
        </CaseRows>
      ) : (
        <HandRows side={name} rows={withCopies(decks?.[name] ?? [])} onChange={setRows}>
          {tally}
        </HandRows>
      )}
      <Button kind="quiet" disabled={!size} onClick={empty}>
        {s.emptyDeck}
      </Button>
    </>
  );
}
