import { useEffect, useState } from "preact/hooks";
import { type Request, request } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { complaint } from "../../../ui/messages";
import { go } from "../../../ui/router";
import { whileBusy } from "../../../ui/tap-guard";
import { STARTER, shelf, shelve } from "../shelf";
import { type Book, keepBook, keptBook } from "./kept";

export const bookPath = (id: string) => `/verdict-books/${encodeURIComponent(id)}`;
export const casePath = (id: string, label: string) => `${bookPath(id)}/cases/${encodeURIComponent(label)}`;
export const tokenOf = (id: string) => shelf.value.find((book) => book.id === id)?.token;

/** One try. A refusal is put on the screen, and gives undefined. */
export async function call<T>(method: string, path: string, options: Request = {}): Promise<T | undefined> {
  complaint.value = null;
  const reply = await whileBusy(request<T>(method, path, options));
  if (reply.ok) return reply.data;
  complaint.value = reply.problem.detail;
  return undefined;
}

export async function createAndOpen(path: string, body: unknown) {
  const book = await call<Schemas["NewBook"]>("POST", path, { body });
  if (!book) return;
  shelve(book);
  go(`/books/${book.id}`);
}

interface Reading {
  book?: Book | undefined;
  /** Why the server's copy couldn't be had. */
  trouble?: Pick<Schemas["Problem"], "status" | "detail">;
}

async function newest(id: string, kept: Book | undefined): Promise<Reading> {
  if (kept) {
    const cover = await request<Schemas["About"]>("GET", bookPath(id));
    if (!cover.ok) return { book: kept, trouble: cover.problem };
    if (cover.data.revision === kept.revision) return { book: kept };
  }
  const whole = await request<Book>("GET", `${bookPath(id)}/contents`);
  if (!whole.ok) return { book: kept, trouble: whole.problem };
  await keepBook(whole.data);
  return { book: whole.data };
}

/** This phone's copy at once, and then the server's if it is newer. */
export function useBook(id: string) {
  const [reading, setReading] = useState<Reading>({});
  const [readings, setReadings] = useState(0);
  const refresh = () => setReadings((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    void keptBook(id).then(async (kept) => {
      if (wanted) setReading((shown) => (shown.book ? shown : { book: kept }));
      const next = await newest(id, kept);
      if (!wanted) return;
      if (next.book && id !== STARTER) shelve(next.book);
      setReading(next);
    });
    addEventListener("online", refresh);
    return () => {
      wanted = false;
      removeEventListener("online", refresh);
    };
  }, [readings]);
  return { ...reading, refresh };
}
