import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { Button, IconButton } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { Actions } from "../../../ui/page";
import { go } from "../../../ui/router";
import { closeSheet, openSheet } from "../../../ui/sheet";
import { CaseNumber } from "../case-number";
import { AwardPad, useShortcuts } from "./award-pad";
import { Gaps } from "./gaps";
import type { Book } from "./kept";
import { byLabel, gapsIn, keyOf, stepped } from "./labels";
import { holdUps, type Typed, typeAward, typedFor } from "./outbox";
import { useShownAward } from "./sealed";
import { caseLabelled } from "./search";

const LEDGER_ROWS = 20;

interface Place {
  at: string;
  /** Where to carry on after putting an earlier case right. */
  resume?: string;
}

function GoTo({ book, onPick }: { book: Book; onPick: (label: string) => void }) {
  const pick = (label: string) => {
    closeSheet();
    onPick(caseLabelled(book, label)?.case ?? label.replace(/^[#\s]*0*(?=\d)/, ""));
  };
  const afterLast = firstFree(book);
  return (
    <CaseNumber>
      {(label) => (
        <Button kind="primary" disabled={Boolean(label) && !keyOf(label)} onClick={() => pick(label || afterLast)}>
          {b.goToCase(label || afterLast)}
        </Button>
      )}
    </CaseNumber>
  );
}

const firstFree = (book: Book) => stepped(book.cases.filter((entry) => /\d$/.test(entry.case)).pop()?.case ?? "0", 1);

/** The rapid mode: one award after another, down the printed page. */
export function Typing({ book }: { book: Book }) {
  const [place, setPlace] = useDraft<Place>(`typing:${book.id}`, { at: firstFree(book) });
  const [done, setDone] = useState<{ typed: Typed; place: Place }[]>([]);
  const shownAward = useShownAward(book.id);
  const gaps = useMemo(() => gapsIn(book.cases.map((entry) => entry.case)), [book]);
  const { at } = place;
  const [present, earlier] = useMemo(() => {
    const before = book.cases.filter((entry) => byLabel(entry, { case: at }) < 0);
    return [caseLabelled(book, at), before.slice(-LEDGER_ROWS).reverse()] as const;
  }, [book, at]);

  const goTo = (label: string) => setPlace({ at: label });
  // Always to the very next number, even one that the book has: the owner's eyes are on the printed page.
  const advance = () => goTo(place.resume ?? stepped(at, 1));
  const enter = (award: number) => {
    const typed = { book: book.id, case: present?.case ?? at, award, was: present?.award ?? null };
    typeAward(typed);
    setDone((steps) => [...steps, { typed, place }]);
    advance();
  };
  const undo = () => {
    const last = done[done.length - 1];
    if (!last) return;
    typeAward({ ...last.typed, award: last.typed.was, was: last.typed.award });
    setDone(done.slice(0, -1));
    setPlace(last.place);
  };
  useShortcuts({ ArrowDown: advance, ArrowUp: () => goTo(stepped(at, -1)), u: undo, U: undo });

  const waiting = typedFor(book.id).length;
  const frame = (figure: ComponentChildren) => (
    <>
      <div class="bj-place">
        <IconButton icon="undo" label={b.undoAward} repeat disabled={!done.length} onClick={undo} />
        <Button repeat label={b.otherCase(at)} onClick={() => openSheet(b.goTo, <GoTo book={book} onPick={goTo} />)}>
          <b translate={false}>{s.caseName(at)}</b>
        </Button>
        <IconButton icon="next" label={b.skip} repeat onClick={advance} />
      </div>
      {figure}
    </>
  );
  return (
    <div class="bj-typing">
      <div class="spread">
        <p class="muted small" role="status">
          {!waiting ? b.allSaved : holdUps.value[book.id] === undefined ? b.saving : b.keptHere(waiting)}
        </p>
        <Gaps gaps={gaps} onPick={goTo} />
      </div>
      {earlier.length ? (
        <ol class="bj-ledger" aria-label={b.earlier}>
          {earlier.map((entry) => (
            <li key={entry.case}>
              <button type="button" onClick={() => setPlace({ at: entry.case, resume: place.resume ?? at })}>
                {s.caseName(entry.case)} <b translate={false}>{shownAward(entry)}</b>
              </button>
            </li>
          ))}
        </ol>
      ) : (
        <p class="bj-ledger muted centred small">{b.typingHint}</p>
      )}
      <Actions>
        <AwardPad
          draft={`award:${book.id}`}
          present={present && shownAward(present)}
          enter={s.next}
          onAward={enter}
          frame={frame}
        />
        <p class="bj-keyboard-hint muted small centred">{b.keyboardHint}</p>
      </Actions>
    </div>
  );
}

export const ToReadBack = ({ book }: { book: Book }) => (
  <IconButton icon="check" label={b.readBack} disabled={!book.count} onClick={() => go(`/books/${book.id}/check`)} />
);
