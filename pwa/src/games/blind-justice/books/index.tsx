import "./books.css";
import { b } from "../../../strings/blind-justice-books";
import { Button, FileButton } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { Actions, Page, Stage } from "../../../ui/page";
import { Link } from "../../../ui/router";
import { openSheet } from "../../../ui/sheet";
import { STARTER, shelf } from "../shelf";
import { BlankBook, previewFile } from "./import";
import { Download, nameOfBook } from "./manage";
import { Reader } from "./reader";

function Spine({ id, name, about }: { id: string; name: string; about: string }) {
  return (
    <Link to={`/books/${id}`} class="tile">
      <span class="emblem">
        <Icon name="book" />
      </span>
      <span>
        <b>{name}</b> <small class="muted">{about}</small>
      </span>
      <Icon name="next" />
    </Link>
  );
}

function Shelf() {
  return (
    <Page title={b.title}>
      <Stage>
        <p class="muted">{b.intro}</p>
        <Spine id={STARTER} name={b.starter} about={b.starterAbout} />
        {shelf.value.length > 0 && <h2 class="label">{b.yourBooks}</h2>}
        {shelf.value.map((book) => (
          <Spine
            key={book.id}
            id={book.id}
            name={nameOfBook(book)}
            about={[b.cases(book.count), book.token && b.editable].filter(Boolean).join(" · ")}
          />
        ))}
      </Stage>
      <Actions>
        <p class="muted small centred">{b.formats}</p>
        <div class="row">
          <FileButton accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,text/*" onFile={previewFile}>
            {b.importFile}
          </FileButton>
          <Button icon="plus" onClick={() => openSheet(b.newBook, <BlankBook />)}>
            {b.newBook}
          </Button>
        </div>
        <Download path="/verdict-books/template">{b.template}</Download>
      </Actions>
    </Page>
  );
}

export function BooksPage({ path: [id] }: { path: string[] }) {
  return id ? <Reader key={id} id={id} /> : <Shelf />;
}
