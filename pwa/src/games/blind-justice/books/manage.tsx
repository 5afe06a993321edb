import { useState } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { Button, Form, TextField } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { go } from "../../../ui/router";
import { closeAfter, openSheet } from "../../../ui/sheet";
import { LONGEST_NAME, STARTER, shelve, unshelve } from "../shelf";
import { type Book, dropBook } from "./kept";
import { bookPath, call, createAndOpen, tokenOf } from "./library";

export const nameOfBook = ({ id, name }: Pick<Book, "id" | "name">) =>
  id === STARTER ? b.starter : name || s.untitled;

const rename = (id: string, name: string | null, token = tokenOf(id)) =>
  call("PUT", `${bookPath(id)}/name`, { body: { name }, token });

/** Takes the token from an editing link, once the server has shown that it is this book's. */
export async function redeemLink(book: Book) {
  const token = /^#edit=([\w-]+)/.exec(location.hash)?.[1];
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  if (await rename(book.id, book.name, token)) shelve({ ...book, token });
}

export async function forget(id: string) {
  unshelve(id);
  await dropBook(id);
  go("/books", true);
}

export function Download({ path, children }: { path: string; children: string }) {
  return (
    <a class="button quiet" href={`/api/v1${path}`} download>
      <Icon name="download" />
      <span>{children}</span>
    </a>
  );
}

function Delete({ id }: { id: string }) {
  const remove = async () => (await call("DELETE", bookPath(id), { token: tokenOf(id) })) !== undefined && forget(id);
  return (
    <>
      <p>{b.deleteExplained}</p>
      <Download path={`${bookPath(id)}/export`}>{b.export}</Download>
      <Button kind="danger" onClick={remove}>
        {b.deleteForGood}
      </Button>
    </>
  );
}

function Address({ label, address }: { label: string; address: string }) {
  return (
    <div>
      <p class="muted small">{label}</p>
      <p class="card address small">{address}</p>
    </div>
  );
}

export function Manage({ book, onRenamed }: { book: Book; onRenamed: () => void }) {
  const { id } = book;
  const [name, setName] = useState(book.name ?? "");
  const token = tokenOf(id);
  const link = `${location.origin}/books/${id}`;
  const copy = () =>
    createAndOpen(`${bookPath(id)}/copy`, { name: b.copyName(nameOfBook(book)).slice(0, LONGEST_NAME) });
  return (
    <>
      {token && (
        <Form onSubmit={async () => (await closeAfter(rename(id, name))) && onRenamed()}>
          <TextField label={b.bookName} value={name} onInput={setName} maxLength={LONGEST_NAME}>
            <Button>{b.rename}</Button>
          </TextField>
        </Form>
      )}
      <Download path={`${bookPath(id)}/export`}>{b.export}</Download>
      <Button icon="cards" onClick={copy}>
        {b.copy}
      </Button>
      {id !== STARTER && <Address label={b.readLink} address={link} />}
      {token && <Address label={b.editLink} address={`${link}#edit=${token}`} />}
      {id !== STARTER && (
        <Button kind="danger" onClick={() => (token ? openSheet(b.delete, <Delete id={id} />) : forget(id))}>
          {token ? b.delete : b.forget}
        </Button>
      )}
    </>
  );
}
