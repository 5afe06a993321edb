import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { d } from "../../strings/doolittle-waite";
import { s } from "../../strings/doolittle-waite-setup";
import { t } from "../../strings/shell";
import { Button, IconButton, Stepper } from "../../ui/controls";
import { closeSheet } from "../../ui/sheet";
import limits from "./limits.json";
import type { Card, CaseCard, Decks, Side } from "./model";
import { CardPicker, CasePad } from "./picker";

type MakeUp = NonNullable<Decks[Side]>;

interface EditorProps<Rows> {
  saved: Rows | null | undefined;
  /** Called at every change, so that closing the sheet loses nothing. Null is the app's own deck. */
  onSave: (rows: Rows | null) => void;
}

export const sizeOf = (rows: MakeUp | CaseCard[]) =>
  rows.map((row) => ("copies" in row ? row.copies : 1)).reduce((sum, copies) => sum + copies, 0);

function useRows<Row>({ saved, onSave }: EditorProps<Row[]>) {
  const [rows, setRows] = useState(saved ?? []);
  const change = (next: Row[]) => {
    setRows(next);
    onSave(next.length ? next : null);
  };
  return [rows, change] as const;
}

function Entered(props: { size: number; inBox: number; onClear: () => void; children: ComponentChildren }) {
  return (
    <>
      <p class="centred" role="status">
        {s.deckSize(props.size, props.inBox)}
      </p>
      <ul class="rows dw-deck">{props.children}</ul>
      <div class="row">
        {props.size > 0 && <Button onClick={props.onClear}>{s.useOurs}</Button>}
        <Button kind="primary" onClick={closeSheet}>
          {s.done}
        </Button>
      </div>
    </>
  );
}

export function CaseDeckEditor(props: EditorProps<CaseCard[]>) {
  const [cases, change] = useRows(props);
  return (
    <>
      {cases.length < limits.deckRows ? (
        <CasePad key={cases.length} word={s.addCase} onDone={(card) => change([...cases, card])} />
      ) : (
        <p class="muted">{s.deckFull}</p>
      )}
      <Entered size={cases.length} inBox={limits.box.cases} onClear={() => change([])}>
        {cases.map(({ merit, damages }, place) => (
          <li key={place}>
            {d.caseName(merit, damages)}
            <span class="tools">
              <IconButton
                icon="close"
                label={t.remove(d.caseName(merit, damages))}
                onClick={() => change(cases.filter((_, other) => other !== place))}
              />
            </span>
          </li>
        ))}
      </Entered>
    </>
  );
}

export function HandDeckEditor({ side, ...props }: EditorProps<MakeUp> & { side: Side }) {
  const [rows, change] = useRows(props);
  const size = sizeOf(rows);
  const room = limits.deckCards - size;
  const setCopies = (row: MakeUp[number], copies: number) =>
    change(rows.map((other) => (other === row ? { ...row, copies } : other)).filter((other) => other.copies));
  const add = (card: Card) => {
    const row = rows.find(({ kind, value }) => kind === card.kind && value === card.value);
    if (row) setCopies(row, row.copies + 1);
    else change([...rows, { ...card, copies: 1 }]);
  };
  const full = room <= 0 || rows.length >= limits.deckRows;
  return (
    <>
      <p class="muted small">{full ? s.deckFull : s.deckHint}</p>
      {!full && <CardPicker side={side} onPick={add} repeat />}
      <Entered size={size} inBox={limits.box[side]} onClear={() => change([])}>
        {rows.map((row) => (
          <li key={d.cardName(row)}>
            <Stepper
              label={d.cardName(row)}
              value={row.copies}
              min={0}
              max={row.copies + room}
              onChange={(copies) => setCopies(row, copies)}
            />
          </li>
        ))}
      </Entered>
    </>
  );
}
