import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { newKey, type Request, request } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { complaint } from "../../../ui/messages";
import { go } from "../../../ui/router";
import { closeAfter } from "../../../ui/sheet";
import { whileBusy } from "../../../ui/tap-guard";
import { isStarter, shelve } from "../shelf";
import { type Award, withAwards } from "./awards";
import { type Book, keepBook, keptBook } from "./kept";

export const bookPath = (id: string) => `/verdict-books/${encodeURIComponent(id)}`;
export const casePath = (id: string, label: string) => `${bookPath(id)}/cases/${encodeURIComponent(label)}`;

/** Puts the cause on the screen, for a function that then gives undefined. */
export function refuse(cause: string): undefined {
  complaint.value = cause;
}

/** One try. A refusal is put on the screen, and gives undefined. */
export async function call<T>(method: string, path: string, options: Request = {}): Promise<T | undefined> {
  complaint.value = null;
  const reply = await whileBusy(request<T>(method, path, options));
  return reply.ok ? reply.data : refuse(reply.problem.detail);
}

/** The request that last went unanswered, so that trying it again makes no second book. */
let unanswered: { path: string; body: unknown; key: string } | undefined;

/** `page` is the page of the new book to open, such as `/type`. */
export async function createAndOpen(path: string, body: Blob | { name: string }, page = "") {
  const content = body instanceof Blob ? body : body.name;
  if (unanswered?.path !== path || unanswered.body !== content) unanswered = { path, body: content, key: newKey() };
  const book = await closeAfter(call<Schemas["NewBook"]>("POST", path, { body, key: unanswered.key }));
  if (!book) return;
  unanswered = undefined;
  void shelve(book);
  go(`/books/${book.id}${page}`);
}

/** The book that was last opened. */
const opened = signal<Book | undefined>(undefined);
let amendments = 0;

/** Puts awards that the server has into this phone's copy, which saves fetching the whole book again. */
export async function amendCopy(id: string, awards: Award[]) {
  amendments++;
  const copy = opened.peek()?.id === id ? opened.peek() : await keptBook(id);
  if (!copy) return;
  // With no revision, it is replaced by the server's when the book is next opened.
  const amended = { ...withAwards(copy, awards), revision: "" };
  if (opened.peek()?.id === id) opened.value = amended;
  await keepBook(amended);
}

/** Why the server's copy couldn't be had. */
type Trouble = Pick<Schemas["Problem"], "status" | "detail">;

async function newest(id: string, kept: Book | undefined): Promise<{ book?: Book; trouble?: Trouble }> {
  if (kept?.revision) {
    const cover = await request<Schemas["About"]>("GET", bookPath(id));
    if (!cover.ok) return { trouble: cover.problem };
    if (cover.data.revision === kept.revision) return { book: kept };
  }
  const before = amendments;
  const whole = await request<Book>("GET", `${bookPath(id)}/contents`);
  if (!whole.ok) return { trouble: whole.problem };
  // It may have been read before those awards arrived.
  if (amendments !== before) return newest(id, undefined);
  void keepBook(whole.data);
  return { book: whole.data };
}

/** This phone's copy at once, and then the server's if it is newer. */
export function useBook(id: string) {
  const [trouble, setTrouble] = useState<Trouble>();
  const [readings, setReadings] = useState(0);
  const refresh = () => setReadings((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    void keptBook(id).then(async (kept) => {
      if (wanted && opened.peek()?.id !== id) opened.value = kept;
      const before = amendments;
      const next = await newest(id, kept);
      if (!wanted) return;
      setTrouble(next.trouble);
      if (!next.book) return;
      if (next.book !== kept || amendments === before) opened.value = next.book;
      if (!isStarter(id) && !readings) void shelve(next.book);
    });
    addEventListener("online", refresh);
    return () => {
      wanted = false;
      removeEventListener("online", refresh);
    };
  }, [readings]);
  return { book: opened.value?.id === id ? opened.value : undefined, trouble, refresh };
}
