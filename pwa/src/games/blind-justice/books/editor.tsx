import { useState } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { t } from "../../../strings/shell";
import { askFirst } from "../../../ui/ask-first";
import { Button, Choice, TextField } from "../../../ui/controls";
import { discardDraft, useDraft } from "../../../ui/draft";
import { AmountPad } from "../../../ui/keypad";
import { closeSheet } from "../../../ui/sheet";
import { CaseNumber } from "../case-number";
import { NO_DETAILS } from "./awards";
import type { Book, Case } from "./kept";
import { keyOf } from "./labels";
import { replaceCase, type Unsaved } from "./saving";
import { mayOpen } from "./sealed";
import { caseLabelled } from "./search";
import { Versions } from "./versions";

const SUMS = ["award", "appeal_cost", "claim"] as const;
const TEXTS = { title: 200, facts: 4000, outcome: 4000 };

interface Editing {
  /** The version that the edit began from, or null for a new case. */
  seen: Case | null;
  mine: Unsaved;
}

/** The key of the draft of that case, or of the one that is being added. */
export const draftKey = (book: string, entry?: Case) => `case:${book}:${entry ? keyOf(entry.case) : ""}`;

interface Props {
  book: Book;
  /** Left out, a case is added. */
  entry?: Case | undefined;
  /** The book has changed. `saved` or `removed` is the case that this phone changed, if any. */
  onChange: (change: { saved?: string; removed?: Case }) => void;
}

export function CaseEditor({ book, entry, onChange }: Props) {
  const key = draftKey(book.id, entry);
  const [editing, setEditing, discard, edited] = useDraft<Editing | null>(
    key,
    entry ? { seen: entry, mine: entry } : null,
  );
  const [typing, setTyping] = useState<(typeof SUMS)[number] | null>(editing?.mine.award === null ? "award" : null);
  const [clash, setClash] = useState<{ mine: Unsaved | null; theirs: Case | null }>();

  if (!editing) {
    const begin = async (label: string) => {
      // A number that is taken opens that case, so that adding never overwrites one unseen.
      const known = caseLabelled(book, label);
      if (known && !(await mayOpen(book.id, known))) return;
      setEditing({ seen: known ?? null, mine: known ?? { ...NO_DETAILS, case: label, award: null } });
      setTyping(known ? null : "award");
    };
    return (
      <CaseNumber>
        {(label) => (
          <Button kind="primary" disabled={!keyOf(label)} onClick={() => begin(label)}>
            {label && caseLabelled(book, label) ? b.editCase(label) : s.next}
          </Button>
        )}
      </CaseNumber>
    );
  }

  const { seen, mine } = editing;
  const change = (changed: Partial<Unsaved>) => setEditing({ seen, mine: { ...mine, ...changed } });
  const finish = (changed: Parameters<Props["onChange"]>[0]) => {
    discard();
    for (const field of SUMS) discardDraft(`${key}:${field}`);
    closeSheet();
    onChange(changed);
  };
  const put = async (wanted: Unsaved | null, over = seen) => {
    const saving = await replaceCase(book.id, mine.case, over, wanted);
    if (saving?.done) finish(wanted ? { saved: mine.case } : over ? { removed: over } : {});
    else if (saving) setClash({ mine: wanted, theirs: saving.theirs });
  };

  if (clash) return <Versions {...clash} onMine={() => put(clash.mine, clash.theirs)} onTheirs={() => finish({})} />;
  if (typing) {
    const set = (amount: number | null) => () => {
      discardDraft(`${key}:${typing}`);
      change({ [typing]: amount });
      setTyping(null);
    };
    return (
      <AmountPad key={typing} label={b.fields[typing]} draft={`${key}:${typing}`}>
        {(amount) => (
          <div class="row">
            {typing === "award" ? (
              <Button onClick={set(0)}>{b.noAward}</Button>
            ) : (
              <Button onClick={set(null)}>{b.clear}</Button>
            )}
            <Button kind="primary" onClick={set(amount ?? mine[typing])}>
              {amount === null ? t.back : b.set}
            </Button>
          </div>
        )}
      </AmountPad>
    );
  }

  return (
    <>
      {!entry && <h3>{s.caseName(mine.case)}</h3>}
      <div class="row">
        {SUMS.map((field) => (
          <Button key={field} onClick={() => setTyping(field)}>
            <small>{b.fields[field]}</small> {mine[field] === null ? b.notSet : money(mine[field])}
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
        value={mine.level}
        onChange={(level) => change({ level })}
      />
      {(Object.keys(TEXTS) as (keyof typeof TEXTS)[]).map((field) => (
        <TextField
          key={field}
          label={b.fields[field]}
          value={mine[field] ?? ""}
          onInput={(text) => change({ [field]: text })}
          maxLength={TEXTS[field]}
          multiline={field !== "title"}
        />
      ))}
      <div class="row">
        {seen && (
          <Button kind="danger" onClick={() => put(null)}>
            {b.removeCase}
          </Button>
        )}
        <Button kind="primary" disabled={mine.award === null} onClick={() => put(mine)}>
          {b.saveCase}
        </Button>
      </div>
      <Button kind="quiet" disabled={!edited} onClick={async () => (await askFirst(b.discarding)) && finish({})}>
        {b.discarding.yes}
      </Button>
    </>
  );
}
