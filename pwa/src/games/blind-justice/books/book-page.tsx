import { useEffect, useMemo } from "preact/hooks";
import { Loading } from "../../../session/lazy";
import { b } from "../../../strings/blind-justice-books";
import { Button, IconButton } from "../../../ui/controls";
import { Page, Strip } from "../../../ui/page";
import { openSheet } from "../../../ui/sheet";
import { isStarter, mayEdit } from "../shelf";
import { withAwards } from "./awards";
import { HeldUp } from "./disputes";
import { useBook } from "./library";
import { forget, Manage, nameOfBook, redeemLink } from "./manage";
import { everyTyped, typedFor } from "./outbox";
import { ReadBack } from "./read-back";
import { Reader } from "./reader";
import { ToReadBack, Typing } from "./typing";

/** One book, with what was typed on this phone. `page` is `type`, `check`, or else it is open for reading. */
export function BookPage({ id, page }: { id: string; page: string | undefined }) {
  const { book: stored, trouble, refresh } = useBook(id);
  const book = useMemo(() => stored && withAwards(stored, typedFor(id)), [stored, everyTyped()]);
  useEffect(() => void (stored && redeemLink(stored)), [stored]);
  const gone = trouble?.status === 404;
  const mode = mayEdit(id) && (page === "type" || page === "check") ? page : "read";

  const manage = () => book && openSheet(nameOfBook(book), <Manage book={book} onRenamed={refresh} />);
  const menu = mode === "read" && !trouble && <IconButton icon="menu" label={b.manage} onClick={manage} />;
  const name = book ? nameOfBook(book) : b.title;
  const size = isStarter(id) ? b.starterAbout : book && b.cases(book.count);
  return (
    <Page
      title={mode === "check" ? b.readBack : name}
      subtitle={mode === "check" ? name : size}
      back={mode === "read" ? "/books" : `/books/${id}`}
      tools={book && (mode === "type" ? <ToReadBack book={book} /> : menu)}
    >
      {trouble && (mode !== "type" || gone || !book) && (
        <Strip warning text={!book || trouble.status === 429 ? trouble.detail : gone ? b.gone : b.offline}>
          {gone && <Button onClick={() => forget(id)}>{b.forget}</Button>}
        </Strip>
      )}
      <HeldUp book={id} />
      {!book && !trouble && <Loading />}
      {book && mode === "read" && <Reader book={book} offline={Boolean(trouble)} refresh={refresh} />}
      {book && mode === "type" && <Typing book={book} />}
      {book && mode === "check" && <ReadBack book={book} />}
    </Page>
  );
}
