import { useMemo, useState } from "preact/hooks";
import { b } from "../../../strings/blind-justice-books";
import { t } from "../../../strings/shell";
import { Button, TextField } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { complaint } from "../../../ui/messages";
import { Actions, Stage } from "../../../ui/page";
import { go } from "../../../ui/router";
import { openSheet, sheetIsOpen } from "../../../ui/sheet";
import { CaseNumber } from "../case-number";
import { mayEdit } from "../shelf";
import { CaseEditor, draftKey } from "./editor";
import { Entry } from "./entry";
import type { Book, Case } from "./kept";
import { gapsIn, missingIn } from "./labels";
import { nameOfBook } from "./manage";
import { replaceCase } from "./saving";
import { mayOpen } from "./sealed";
import { caseLabelled, useSearch } from "./search";

const AT_A_TIME = 20;

function ByNumber({ book }: { book: Book }) {
  return (
    <CaseNumber>
      {(label) => {
        const entry = label ? caseLabelled(book, label) : undefined;
        return (
          <div class="bj-found">
            {entry ? (
              <Entry key={entry.case} book={book.id} entry={entry} brief />
            ) : (
              <p class="muted centred">{label ? b.noCase(label) : b.typeNumber}</p>
            )}
          </div>
        );
      }}
    </CaseNumber>
  );
}

function Tools({ book }: { book: Book }) {
  const missing = useMemo(() => missingIn(gapsIn(book.cases.map((entry) => entry.case))), [book]);
  return (
    <div class="bj-ways">
      <Button onClick={() => go(`/books/${book.id}/type`)}>
        {b.typeAwards} {missing > 0 && <small>{b.missing(missing)}</small>}
      </Button>
      <Button onClick={() => go(`/books/${book.id}/photos`)}>{b.photographPages}</Button>
      <Button disabled={!book.count} onClick={() => go(`/books/${book.id}/check`)}>
        {b.readBack}
      </Button>
    </div>
  );
}

function EditButton({ book, entry, onEdit }: { book: string; entry?: Case; onEdit: () => unknown }) {
  // Read again when the editor closes.
  const [, , , unsaved] = useDraft(sheetIsOpen.value ? null : draftKey(book, entry), null);
  const note = unsaved && <small>{b.unsaved}</small>;
  return entry ? (
    <Button kind="quiet" label={unsaved ? b.resumeCase(entry.case) : b.editCase(entry.case)} onClick={onEdit}>
      {b.edit} {note}
    </Button>
  ) : (
    <Button icon="plus" onClick={onEdit}>
      {b.addCase} {note}
    </Button>
  );
}

export function Reader({ book, offline, refresh }: { book: Book; offline: boolean; refresh: () => void }) {
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  const [removed, setRemoved] = useState<Case>();
  const found = useSearch(book, query, offline);
  const cases = found ?? book.cases;
  const editable = mayEdit(book.id);
  const edit = async (entry?: Case) => {
    if (entry && !(await mayOpen(book.id, entry))) return;
    const onChange = (change: { saved?: string; removed?: Case }) => {
      // A new case may belong far down a long book.
      if (change.saved && !entry && (found || book.count >= shown)) setQuery(change.saved);
      setRemoved(change.removed);
      refresh();
    };
    openSheet(entry ? b.editCase(entry.case) : b.addCase, <CaseEditor book={book} entry={entry} onChange={onChange} />);
  };
  const bringBack = async (entry: Case) => {
    const saving = await replaceCase(book.id, entry.case, null, entry);
    if (!saving) return;
    if (!saving.done) complaint.value = b.addedAgain(entry.case);
    setRemoved(undefined);
    refresh();
  };
  return (
    <>
      <Stage>
        {editable && <Tools book={book} />}
        <TextField label={b.search} value={query} onInput={setQuery} maxLength={200} />
        <p class={cases.length ? "unseen" : "muted centred"} role="status">
          {cases.length ? found && b.matches(found.length) : found ? b.nothingFound : b.empty}
        </p>
        {cases.slice(0, shown).map((entry) => (
          <Entry key={entry.case} book={book.id} entry={entry}>
            {editable && <EditButton book={book.id} entry={entry} onEdit={() => edit(entry)} />}
          </Entry>
        ))}
        {cases.length > shown && <Button onClick={() => setShown(shown + 5 * AT_A_TIME)}>{b.more}</Button>}
      </Stage>
      <Actions>
        {removed && (
          <div class="spread" role="status">
            {b.removed(removed.case)}
            <Button kind="quiet" icon="undo" onClick={() => bringBack(removed)}>
              {t.undo}
            </Button>
          </div>
        )}
        <div class="row">
          {editable && <EditButton book={book.id} onEdit={() => edit()} />}
          <Button kind="primary" icon="search" onClick={() => openSheet(nameOfBook(book), <ByNumber book={book} />)}>
            {b.byNumber}
          </Button>
        </div>
      </Actions>
    </>
  );
}
