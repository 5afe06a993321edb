import { useEffect, useState } from "preact/hooks";
import { Loading } from "../../../session/lazy";
import { b } from "../../../strings/blind-justice-books";
import { t } from "../../../strings/shell";
import { Button, IconButton, TextField } from "../../../ui/controls";
import { Actions, Page, Stage, Strip } from "../../../ui/page";
import { openSheet } from "../../../ui/sheet";
import { CaseNumber } from "../case-number";
import { STARTER } from "../shelf";
import { CaseEditor, putCase } from "./editor";
import { Entry } from "./entry";
import type { Book, Case } from "./kept";
import { tokenOf, useBook } from "./library";
import { forget, Manage, nameOfBook, redeemLink } from "./manage";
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
              <Entry key={entry.case} entry={entry} brief />
            ) : (
              <p class="muted centred">{label ? b.noCase(label) : b.typeNumber}</p>
            )}
          </div>
        );
      }}
    </CaseNumber>
  );
}

function Cases({ book, offline, refresh }: { book: Book; offline: boolean; refresh: () => void }) {
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState(AT_A_TIME);
  const [removed, setRemoved] = useState<Case>();
  const found = useSearch(book, query, offline);
  const cases = found ?? book.cases;
  const editable = Boolean(tokenOf(book.id)) && !offline;
  const noteChange = (gone?: Case) => {
    setRemoved(gone);
    refresh();
  };
  const edit = (entry?: Case) => {
    const onSaved = (saved: Case) => {
      // A new case may belong far down a long book.
      if (!entry && (found || book.count >= shown)) setQuery(saved.case);
      noteChange();
    };
    const editor = <CaseEditor book={book} {...(entry && { entry })} onSaved={onSaved} onRemoved={noteChange} />;
    openSheet(entry ? b.editCase(entry.case) : b.addCase, editor);
  };
  return (
    <>
      <Stage>
        <TextField label={b.search} value={query} onInput={setQuery} maxLength={200} />
        <p class={cases.length ? "unseen" : "muted centred"} role="status">
          {cases.length ? found && b.matches(found.length) : found ? b.nothingFound : b.empty}
        </p>
        {cases.slice(0, shown).map((entry) => (
          <Entry key={entry.case} entry={entry} onEdit={editable ? () => edit(entry) : undefined} />
        ))}
        {cases.length > shown && <Button onClick={() => setShown(shown + 5 * AT_A_TIME)}>{b.more}</Button>}
      </Stage>
      <Actions>
        {removed && (
          <div class="spread" role="status">
            {b.removed(removed.case)}
            <Button kind="quiet" icon="undo" onClick={async () => (await putCase(book.id, removed)) && noteChange()}>
              {t.undo}
            </Button>
          </div>
        )}
        <div class="row">
          {editable && (
            <Button icon="plus" onClick={() => edit()}>
              {b.addCase}
            </Button>
          )}
          <Button kind="primary" icon="search" onClick={() => openSheet(nameOfBook(book), <ByNumber book={book} />)}>
            {b.byNumber}
          </Button>
        </div>
      </Actions>
    </>
  );
}

export function Reader({ id }: { id: string }) {
  const { book, trouble, refresh } = useBook(id);
  useEffect(() => void (book && redeemLink(book)), [book]);
  const gone = trouble?.status === 404;
  const tools = book && !trouble && (
    <IconButton
      icon="menu"
      label={b.manage}
      onClick={() => openSheet(nameOfBook(book), <Manage book={book} onRenamed={refresh} />)}
    />
  );
  const subtitle = id === STARTER ? b.starterAbout : book && b.cases(book.count);
  return (
    <Page title={book ? nameOfBook(book) : b.title} subtitle={subtitle} back="/books" tools={tools}>
      {trouble && (
        <Strip warning text={!book || trouble.status === 429 ? trouble.detail : gone ? b.gone : b.offline}>
          {gone && <Button onClick={() => forget(id)}>{b.forget}</Button>}
        </Strip>
      )}
      {book ? <Cases book={book} offline={Boolean(trouble)} refresh={refresh} /> : !trouble && <Loading />}
    </Page>
  );
}
