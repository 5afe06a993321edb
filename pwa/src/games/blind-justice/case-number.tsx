import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { s } from "../../strings/blind-justice";
import { TextField } from "../../ui/controls";
import { useDraft } from "../../ui/draft";
import { Keys } from "../../ui/keypad";

const LONGEST = 24;

/** A case's label, on our keypad unless it has letters. `children` are the buttons that use it. */
export function CaseNumber({
  start = "",
  draft,
  children,
}: {
  start?: string;
  /** A key for `useDraft`. */
  draft?: string;
  children: (label: string) => ComponentChildren;
}) {
  const [label, setLabel] = useDraft(draft ?? null, start);
  const [letters, setLetters] = useState(false);
  const type = (digit: string | null) =>
    setLabel((typed) => (digit === null ? typed.slice(0, -1) : (typed + digit).slice(0, LONGEST)));
  const lettersKey = (
    <button type="button" class="word" onClick={() => setLetters(true)}>
      {s.letters}
    </button>
  );
  return (
    <>
      {letters ? (
        <TextField label={s.caseNumber} value={label} onInput={setLabel} maxLength={LONGEST} />
      ) : (
        <>
          <div class="amount">
            <small class="muted">{s.caseNumber}</small>
            <output aria-label={s.caseNumber} translate={false}>
              {label || "–"}
            </output>
          </div>
          <Keys onKey={type} extra={lettersKey} />
        </>
      )}
      {children(label.trim())}
    </>
  );
}
