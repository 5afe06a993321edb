import { signal } from "@preact/signals";
import { recall, remember } from "../../ui/storage";

export const STARTER = "starter";
export const LONGEST_NAME = 60;

export interface Shelved {
  id: string;
  name: string | null;
  count: number;
  /** Whether the app can deal from it. */
  dealable: boolean;
  /** Lets this phone edit it. */
  token?: string;
}

/** The Verdict Books that this phone has made or opened, newest first. */
export const shelf = signal(recall<Shelved[]>("books", []));

// From storage rather than the signal: another tab may have added a book, and a lost token can't be had again.
function rewrite(edit: (books: Shelved[]) => Shelved[]) {
  shelf.value = edit(recall("books", shelf.peek()));
  remember("books", shelf.peek());
}

export function shelve({ id, name, count, dealable, token }: Shelved) {
  const book = { id, name, count, dealable, ...(token && { token }) };
  rewrite((books) =>
    books.some((other) => other.id === id)
      ? books.map((other) => (other.id === id ? { ...other, ...book } : other))
      : [book, ...books],
  );
}

export const unshelve = (id: string) => rewrite((books) => books.filter((book) => book.id !== id));

/** The last table at which this phone was the Clerk and the book learned something. */
export interface Lessons {
  code: string;
  learned: number;
  /** The book that has been made of them. */
  book?: string;
}

export const lastLessons = () => recall<Lessons | null>("lessons", null);
export const keepLessons = (lessons: Lessons | null) => remember("lessons", lessons);

export function noteLessons(code: string, learned: number) {
  const last = lastLessons();
  if (last?.code === code ? last.learned !== learned : learned) keepLessons(learned ? { code, learned } : null);
}
