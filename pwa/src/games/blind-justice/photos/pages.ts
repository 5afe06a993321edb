import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { newKey, type Reply, request, undecided } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { p } from "../../../strings/blind-justice-photos";
import { bookPath } from "../books/library";
import { tokenOf } from "../shelf";

export type Cover = Schemas["BookPagesPageCover"];
type Listing = Reply<Schemas["BookPagesPhotographedPages"]>;

const MOST_MEGABYTES = 20;
const POLL_MS = 1000;
/** The server lets only so many photos wait, so the rest wait here. */
const MOST_BEING_READ = 8;

export const pagesPath = (book: string) => `${bookPath(book)}/pages`;
export const pagePath = (book: string, page: string) => `${pagesPath(book)}/${encodeURIComponent(page)}`;

/** A photo that the server doesn't have yet. */
export interface Outgoing {
  key: string;
  book: string;
  file: File;
  sending?: boolean;
  failure?: { detail: string; mayPass: boolean } | undefined;
}

/** Outside any screen, so that photos keep going while their owner checks the first. */
export const outbox = signal<Outgoing[]>([]);
const arrivals = signal(0);
let draining = false;

const rest = () => new Promise((wake) => setTimeout(wake, POLL_MS));
const list = (book: string): Promise<Listing> => request("GET", pagesPath(book), { token: tokenOf(book) });
const beingRead = (listing: Listing) => (listing.ok ? listing.data.pages.filter((it) => it.status === "reading") : []);

function amend(key: string, changed: Partial<Outgoing>) {
  outbox.value = outbox.value.map((photo) => (photo.key === key ? { ...photo, ...changed } : photo));
}

export function withdraw(key: string) {
  outbox.value = outbox.value.filter((photo) => photo.key !== key);
}

async function send({ key, book, file }: Outgoing) {
  amend(key, { sending: true });
  const reply = await request("POST", pagesPath(book), { body: file, token: tokenOf(book), key });
  if (reply.ok) {
    arrivals.value++;
    return withdraw(key);
  }
  const mayPass = undecided(reply) || [409, 429].includes(reply.problem.status);
  amend(key, { sending: false, failure: { detail: reply.problem.detail, mayPass } });
}

const nextToSend = () => outbox.peek().find((photo) => !photo.failure);

async function drain() {
  if (draining) return;
  draining = true;
  for (let photo = nextToSend(); photo; photo = nextToSend()) {
    if (beingRead(await list(photo.book)).length >= MOST_BEING_READ) await rest();
    else if (photo === nextToSend()) await send(photo);
  }
  draining = false;
}

export function post(book: string, files: File[]) {
  // A browser that is refused while it is still uploading reports only a broken connection.
  const tooLarge = { detail: p.tooLarge(MOST_MEGABYTES), mayPass: false };
  const photos = files.map((file) => {
    return { key: newKey(), book, file, failure: file.size > MOST_MEGABYTES * 2 ** 20 ? tooLarge : undefined };
  });
  outbox.value = [...outbox.value, ...photos];
  void drain();
}

export function sendAgain(key: string) {
  amend(key, { failure: undefined });
  void drain();
}

/** The book's pages, asked for again while any is being read or the server doesn't answer. */
export function usePages(book: string) {
  const [known, setKnown] = useState<{ pages?: Cover[]; trouble?: Extract<Listing, { ok: false }>["problem"] }>({});
  const [asked, setAsked] = useState(0);
  useEffect(() => {
    let wanted = true;
    const follow = async () => {
      const listing = await list(book);
      if (!wanted) return;
      setKnown((last) => (listing.ok ? listing.data : { ...last, trouble: listing.problem }));
      if (listing.ok ? !beingRead(listing).length : !undecided(listing) || listing.problem.status === 501) return;
      await rest();
      if (wanted) void follow();
    };
    void follow();
    return () => {
      wanted = false;
    };
  }, [book, asked, arrivals.value]);
  return { ...known, refresh: () => setAsked((times) => times + 1) };
}
