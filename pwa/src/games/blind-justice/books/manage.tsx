import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { askFirst } from "../../../ui/ask-first";
import { Button, Form, TextField } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { Icon } from "../../../ui/icons";
import { announce, complaint } from "../../../ui/messages";
import { go, path } from "../../../ui/router";
import { ShareLink } from "../../../ui/share-link";
import { closeAfter, closeSheet, openSheet } from "../../../ui/sheet";
import {
  editToken,
  forgetBook,
  inClub,
  isStarter,
  LONGEST_NAME,
  mayEdit,
  STARTER,
  shelve,
  tokenOf,
  unshelve,
} from "../shelf";
import { type Book, dropBook } from "./kept";
import { bookPath, call, createAndOpen } from "./library";
import { dropTyped, sendTyped, typedFor } from "./outbox";

type Cover = Pick<Book, "id" | "name">;

export const nameOfBook = ({ id, name }: Cover) =>
  isStarter(id) ? (id === STARTER ? b.firstStarter : b.starter) : name || s.untitled;

/** Takes the token from an editing link. The club keeps it only if it is this book's. */
export async function redeemLink(book: Book) {
  const token = /^#edit=([\w-]+)/.exec(location.hash)?.[1];
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  // A token that only this phone has must not give way to one that may be wrong.
  if (tokenOf(book.id)) return;
  await shelve({ ...book, token });
  if (!mayEdit(book.id)) complaint.value = b.badLink;
}

function leave(id: string) {
  void dropBook(id);
  if (path.peek().startsWith(`/books/${id}`)) go("/books", true);
  else closeSheet();
}

/** For a book that is no longer on the server. */
export async function forget(id: string) {
  dropTyped(id);
  await forgetBook(id);
  leave(id);
}

async function bin(id: string) {
  await sendTyped();
  const kept = inClub(id) || mayEdit(id);
  if (!(await unshelve(id))) return;
  leave(id);
  if (kept) announce(b.binned);
}

async function destroy(id: string) {
  if (!(await askFirst(b.deleting))) return;
  if ((await call("DELETE", bookPath(id), { token: tokenOf(id) })) !== undefined) await forget(id);
}

export function Download({ path, children }: { path: string; children: string }) {
  return (
    <a class="button quiet" href={`/api/v1${path}`} download>
      <Icon name="download" />
      <span>{children}</span>
    </a>
  );
}

function Links({ id }: { id: string }) {
  const [token, setToken] = useState<string>();
  useEffect(() => void (mayEdit(id) && editToken(id).then(setToken)), []);
  const link = `${location.origin}/books/${id}`;
  return (
    <>
      <ShareLink label={b.readLink} url={link} />
      {token && <ShareLink label={b.editLink} url={`${link}#edit=${token}`} />}
    </>
  );
}

export function Manage({ book, onRenamed }: { book: Cover; onRenamed: () => unknown }) {
  const { id } = book;
  const [name, setName] = useDraft(`book-name:${id}`, book.name ?? "");
  // So that an export or a copy has them.
  useEffect(() => void sendTyped(), []);
  const rename = async () => {
    const options = { body: { name }, token: tokenOf(id) };
    const renamed = await closeAfter(call<Schemas["About"]>("PUT", `${bookPath(id)}/name`, options));
    if (!renamed) return;
    void shelve(renamed);
    onRenamed();
  };
  const copy = () =>
    createAndOpen(`${bookPath(id)}/copy`, { name: b.copyName(nameOfBook(book)).slice(0, LONGEST_NAME) });
  const unsent = typedFor(id).length;
  return (
    <>
      {mayEdit(id) && (
        <Form onSubmit={rename}>
          <TextField label={b.bookName} value={name} onInput={setName} maxLength={LONGEST_NAME}>
            <Button>{b.rename}</Button>
          </TextField>
        </Form>
      )}
      {unsent > 0 && <p class="bj-notice">{b.notInExport(unsent)}</p>}
      <div class="row roomy">
        <Download path={`${bookPath(id)}/export?format=xlsx`}>{b.exportWorkbook}</Download>
        <Download path={`${bookPath(id)}/export`}>{b.export}</Download>
      </div>
      <Button icon="cards" onClick={copy}>
        {b.copy}
      </Button>
      {!isStarter(id) && (
        <>
          <Button icon="people" onClick={() => openSheet(b.share, <Links id={id} />, { tall: true })}>
            {b.share}
          </Button>
          <div class="row">
            <Button onClick={() => bin(id)}>{inClub(id) || mayEdit(id) ? b.bin : b.forget}</Button>
            {mayEdit(id) && (
              <Button kind="danger" onClick={() => destroy(id)}>
                {b.delete}
              </Button>
            )}
          </div>
        </>
      )}
    </>
  );
}
