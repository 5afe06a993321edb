import "./books.css";
import "./typing.css";
import { useEffect } from "preact/hooks";
import { lazy } from "../../../session/lazy";
import { b } from "../../../strings/blind-justice-books";
import { Button, FileButton } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { Actions, Page, Stage } from "../../../ui/page";
import { Link } from "../../../ui/router";
import { openSheet } from "../../../ui/sheet";
import { mayEdit, NEW_STARTER, STARTER, useShelf } from "../shelf";
import { BookPage } from "./book-page";
import { Download, nameOfBook } from "./manage";
import { BlankBook, PastedBook, previewFile } from "./new-book";
import { sendTyped } from "./outbox";

const PhotosPage = lazy(async () => (await import("../photos")).PhotosPage);

function Spine({ id, name = null, about }: { id: string; name?: string | null; about: string }) {
  return (
    <Link to={`/books/${id}`} class="tile">
      <span class="emblem">
        <Icon name="book" />
      </span>
      <span>
        <b>{nameOfBook({ id, name })}</b> <small class="muted">{about}</small>
      </span>
      <Icon name="next" />
    </Link>
  );
}

function Shelf() {
  const books = useShelf();
  return (
    <Page title={b.title}>
      <Stage>
        {books.length > 0 ? <h2 class="label">{b.yourBooks}</h2> : <p class="muted">{b.intro}</p>}
        {books.map(({ id, name, count }) => (
          <Spine
            key={id}
            id={id}
            name={name}
            about={mayEdit(id) ? b.cases(count) : `${b.cases(count)} · ${b.readOnly}`}
          />
        ))}
        <h2 class="label">{b.builtIn}</h2>
        <Spine id={NEW_STARTER} about={b.starterAbout} />
        <Spine id={STARTER} about={b.firstStarterAbout} />
        <p class="muted small centred">{b.formats}</p>
        <Download path="/verdict-books/template">{b.template}</Download>
      </Stage>
      <Actions>
        <h2 class="label">{b.addYours}</h2>
        <div class="bj-ways">
          <Button icon="plus" onClick={() => openSheet(b.typeIt, <BlankBook page="/type" start={b.startTyping} />)}>
            {b.typeIt}
          </Button>
          <Button
            icon="phone"
            onClick={() => openSheet(b.photographIt, <BlankBook page="/photos" start={b.toPhotos} />)}
          >
            {b.photographIt}
          </Button>
          <Button icon="cards" onClick={() => openSheet(b.pasteIt, <PastedBook />, { tall: true })}>
            {b.pasteIt}
          </Button>
          <FileButton accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,text/*" onFile={previewFile}>
            {b.importFile}
          </FileButton>
        </div>
      </Actions>
    </Page>
  );
}

export function BooksPage({ path: [id, page] }: { path: string[] }) {
  useEffect(() => void sendTyped(), [id, page]);
  if (!id) return <Shelf />;
  return page === "photos" ? <PhotosPage id={id} /> : <BookPage key={`${id}/${page}`} id={id} page={page} />;
}
