import { useState } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { t } from "../../../strings/shell";
import { Button, Choice, TextField } from "../../../ui/controls";
import { AmountPad } from "../../../ui/keypad";
import { closeAfter } from "../../../ui/sheet";
import { CaseNumber } from "../case-number";
import type { Book, Case } from "./kept";
import { call, casePath, tokenOf } from "./library";
import { caseLabelled } from "./search";

const SUMS = ["award", "appeal_cost", "claim"] as const;
const TEXTS = { title: 200, facts: 4000, outcome: 4000 };

type Draft = Omit<Case, "award"> & { award: number | null };

const BLANK: Draft = {
  case: "",
  award: null,
  appeal_cost: null,
  claim: null,
  level: null,
  title: null,
  facts: null,
  outcome: null,
};

export const putCase = (id: string, { case: label, ...body }: Draft) =>
  call<Case>("PUT", casePath(id, label), { body, token: tokenOf(id) });

interface Props {
  book: Book;
  /** Left out, a case is added. */
  entry?: Case;
  onSaved: (entry: Case) => void;
  onRemoved: (entry: Case) => void;
}

export function CaseEditor({ book, entry, onSaved, onRemoved }: Props) {
  const [draft, setDraft] = useState<Draft>(entry ?? BLANK);
  const [typing, setTyping] = useState<"case" | (typeof SUMS)[number] | null>(entry ? null : "case");
  const change = (changed: Partial<Draft>) => setDraft((earlier) => ({ ...earlier, ...changed }));

  if (typing === "case") {
    const begin = (label: string) => {
      // A number that is taken opens that case, so that adding never overwrites one unseen.
      const known = caseLabelled(book, label);
      setDraft(known ?? { ...BLANK, case: label });
      setTyping(known ? null : "award");
    };
    return (
      <CaseNumber>
        {(label) => (
          <Button kind="primary" disabled={!label} onClick={() => begin(label)}>
            {label && caseLabelled(book, label) ? b.editCase(label) : s.next}
          </Button>
        )}
      </CaseNumber>
    );
  }
  if (typing) {
    const set = (amount: number | null) => () => {
      change({ [typing]: amount });
      setTyping(null);
    };
    return (
      <AmountPad key={typing} label={b.fields[typing]}>
        {(amount) => (
          <div class="row">
            {typing === "award" ? (
              <Button onClick={set(0)}>{s.defense}</Button>
            ) : (
              <Button onClick={set(null)}>{b.clear}</Button>
            )}
            <Button kind="primary" onClick={set(amount ?? draft[typing])}>
              {amount === null ? t.back : b.set}
            </Button>
          </div>
        )}
      </AmountPad>
    );
  }

  const save = async () => {
    const saved = await closeAfter(putCase(book.id, draft));
    if (saved) onSaved(saved);
  };
  const remove = async (removed: Case) => {
    const done = await closeAfter(call("DELETE", casePath(book.id, removed.case), { token: tokenOf(book.id) }));
    if (done !== undefined) onRemoved(removed);
  };
  return (
    <>
      {!entry && <h3>{s.caseName(draft.case)}</h3>}
      <div class="row">
        {SUMS.map((field) => (
          <Button key={field} onClick={() => setTyping(field)}>
            <small>{b.fields[field]}</small> {draft[field] === null ? b.notSet : money(draft[field])}
          </Button>
        ))}
      </div>
      <Choice<Case["level"]>
        label={b.fields.level}
        options={[
          [null, b.eitherCourt],
          ["district", s.levels.district],
          ["superior", s.levels.superior],
        ]}
        value={draft.level}
        onChange={(level) => change({ level })}
      />
      {(Object.keys(TEXTS) as (keyof typeof TEXTS)[]).map((field) => (
        <TextField
          key={field}
          label={b.fields[field]}
          value={draft[field] ?? ""}
          onInput={(text) => change({ [field]: text })}
          maxLength={TEXTS[field]}
          multiline={field !== "title"}
        />
      ))}
      <div class="row">
        {entry && (
          <Button kind="danger" onClick={() => remove(entry)}>
            {b.removeCase}
          </Button>
        )}
        <Button kind="primary" disabled={draft.award === null} onClick={save}>
          {b.saveCase}
        </Button>
      </div>
    </>
  );
}
