import { computed, signal } from "@preact/signals";
import { insist } from "../../api/client";
import { CLUB, club, ensureClub, refreshClub, useClub } from "../../session/club";
import { ask } from "../../session/commands";
import { BOOKS } from "../../setup/released";
import { recall, remember } from "../../ui/storage";

export const STARTER = "starter";
export const NEW_STARTER = "starter-2";
export const LONGEST_NAME = 60;

export const isStarter = (id: string | null | undefined) => id === STARTER || id === NEW_STARTER;

export interface Shelved {
  id: string;
  name: string | null;
  count: number;
  /** Whether the app can deal from it. */
  dealable: boolean;
  /** How many more cases it could deal, given an Appeal Cost for them. */
  unpriced?: number;
  /** Held by the phone only until the club has it. */
  token?: string;
  /** The club holds its token. */
  editable?: boolean;
}

/** Books that the club hasn't got yet, kept where the first release kept all of a phone's books. */
const waiting = signal(recall<Shelved[]>(BOOKS, []));

// From storage rather than the signal: another tab may have added a book, and a lost token can't be had again.
function rewrite(edit: (books: Shelved[]) => Shelved[]) {
  const books = edit(recall(BOOKS, waiting.peek()));
  waiting.value = books;
  remember(BOOKS, books.length ? books : null);
}

const withId = (books: Shelved[] | undefined, id: string) => books?.find((book) => book.id === id);
const shelfPath = (id: string) => `${CLUB}/books/${encodeURIComponent(id)}`;

/** The club's Verdict Books, after any that are on their way to it. */
export const shelf = computed<Shelved[]>(() => [
  ...waiting.value.filter((book) => !inClub(book.id)),
  ...(club.value?.books ?? []),
]);

export function useShelf(): Shelved[] {
  useClub();
  return shelf.value;
}

export const inClub = (id: string) => Boolean(withId(club.value?.books, id));

/** Undefined for a book that the club has: then the club's cookie edits it. */
export const tokenOf = (id: string) => withId(waiting.value, id)?.token;

export const mayEdit = (id: string) => Boolean(tokenOf(id) || withId(club.value?.books, id)?.editable);

/** For a link that lets somebody else edit the book. */
export async function editToken(id: string): Promise<string | undefined> {
  return tokenOf(id) ?? (await ask<{ token: string | null }>("GET", shelfPath(id)))?.token ?? undefined;
}

/** Gives whether the phone need not keep it any longer. */
async function handOver({ id, token }: Pick<Shelved, "id" | "token">): Promise<boolean> {
  const reply = await insist("PUT", shelfPath(id), { token });
  if (reply.ok) return true;
  return reply.problem.code === "not-your-book" ? handOver({ id }) : reply.problem.code === "no-such-book";
}

/** Hands the waiting books to the club. One that can't go now stays on the phone for the next try. */
export async function moveBooks() {
  const books = recall(BOOKS, waiting.peek());
  // Only reading somebody's book is no reason to have a club.
  const wanted = club.peek() ? books.length > 0 : books.some((book) => book.token);
  if (!wanted || !(await ensureClub()).ok) return;
  const moved: Shelved[] = [];
  for (const book of [...books].reverse()) if (await handOver(book)) moved.push(book);
  if (!(await refreshClub())) return;
  rewrite((now) => now.filter(({ id, token }) => !moved.some((book) => book.id === id && book.token === token)));
}

/** For a book that was made, changed or opened here. */
export async function shelve({ id, name, count, dealable, unpriced = 0, token }: Shelved) {
  if (inClub(id) && !token) return void (await refreshClub());
  const book = { id, name, count, dealable, unpriced, ...(token && { token }) };
  rewrite((books) =>
    withId(books, id) ? books.map((other) => (other.id === id ? { ...other, ...book } : other)) : [book, ...books],
  );
  await moveBooks();
}

/** For a book that has gone from the server. */
export async function forgetBook(id: string) {
  rewrite((books) => books.filter((book) => book.id !== id));
  await refreshClub();
}

/** Puts the book in the club's bin, and gives whether it has left the shelf. */
export async function unshelve(id: string): Promise<boolean> {
  if (tokenOf(id)) await moveBooks();
  // A token that only this phone holds would be lost for good, so then the server's refusal is shown instead.
  if ((inClub(id) || tokenOf(id)) && (await ask("DELETE", shelfPath(id))) === undefined) return false;
  await forgetBook(id);
  return true;
}
