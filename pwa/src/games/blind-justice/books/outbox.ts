/** Awards that were typed on this phone. Each stays in its storage until the server has it. */
import { signal } from "@preact/signals";
import { request, undecided } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { recall, remember } from "../../../ui/storage";
import { tokenOf } from "../shelf";
import type { Award } from "./awards";
import { TYPED_AWARDS } from "./kept";
import { keyOf } from "./labels";
import { amendCopy, bookPath } from "./library";

const AT_A_TIME = 500;
const GATHER_MS = 700;
const RETRY_MS = 5000;

export interface Typed extends Award {
  book: string;
  /** The award that the server had, as far as this phone knew. */
  was: number | null;
  /** The server turned out to have another, which is now in `was`. It waits for somebody to choose. */
  disputed?: boolean;
}

const outbox = signal(recall<Typed[]>(TYPED_AWARDS, []));
let storable = true;

/** Why a book's awards can't be sent, by its id. It is empty while only the network is missing. */
export const holdUps = signal<Record<string, string | undefined>>({});

// From storage, so that another tab's awards aren't dropped.
function rewrite(edit: (all: Typed[]) => Typed[]) {
  const all = edit(storable ? recall(TYPED_AWARDS, []) : outbox.peek());
  storable = remember(TYPED_AWARDS, all.length ? all : null);
  outbox.value = all;
}

addEventListener("storage", ({ key }) => {
  if (key === TYPED_AWARDS && storable) outbox.value = recall(TYPED_AWARDS, []);
});
addEventListener("beforeunload", (leaving) => !storable && outbox.peek().length && leaving.preventDefault());

const sameCase = (one: Typed, other: Typed) => one.book === other.book && keyOf(one.case) === keyOf(other.case);

export const everyTyped = () => outbox.value;
export const typedFor = (book: string) => outbox.value.filter((typed) => typed.book === book);
export const dropTyped = (book: string) => rewrite((all) => all.filter((typed) => typed.book !== book));

export function typeAward(typed: Typed) {
  rewrite((all) =>
    all.some((other) => sameCase(other, typed))
      ? all.map((other) => (sameCase(other, typed) ? { ...other, award: typed.award } : other))
      : [...all, typed],
  );
  sendLater(GATHER_MS);
}

export function settleDispute(typed: Typed, keep: "mine" | "theirs") {
  rewrite((all) =>
    all.flatMap((other) => (!sameCase(other, typed) ? other : keep === "mine" ? { ...other, disputed: false } : [])),
  );
  void sendTyped();
}

async function sendBatch(book: string, batch: Typed[]): Promise<boolean> {
  const awards = batch.map(({ case: label, award, was }) => ({ case: label, award, was }));
  const reply = await request<Schemas["BlindJusticeAwardsSet"]>("POST", `${bookPath(book)}/awards`, {
    body: { awards },
    token: tokenOf(book),
  });
  const passing = undecided(reply) || (!reply.ok && [409, 429].includes(reply.problem.status));
  holdUps.value = { ...holdUps.peek(), [book]: reply.ok ? undefined : passing ? "" : reply.problem.detail };
  if (passing) sendLater(RETRY_MS);
  if (!reply.ok) return false;

  const disputed = new Map(reply.data.disputed.map((theirs) => [theirs.case, theirs]));
  const standing = new Map(batch.map((sent) => [keyOf(sent.case), disputed.get(sent.case) ?? sent]));
  await amendCopy(book, [...standing.values()]);
  rewrite((all) =>
    all.flatMap((typed) => {
      const stands = typed.book === book && standing.get(keyOf(typed.case));
      if (!stands) return typed;
      // It may have been typed again while the first was on its way.
      return stands.award === typed.award ? [] : { ...typed, was: stands.award, disputed: disputed.has(stands.case) };
    }),
  );
  return true;
}

async function sendAll() {
  for (const book of new Set(outbox.peek().map((typed) => typed.book))) {
    const ready = typedFor(book).filter((typed) => !typed.disputed);
    while (ready.length && (await sendBatch(book, ready.splice(0, AT_A_TIME))));
  }
}

let sending = Promise.resolve();
let timer = 0;

/** Ends once all that had been typed has been tried. */
export function sendTyped(): Promise<void> {
  clearTimeout(timer);
  timer = 0;
  sending = sending.then(sendAll, sendAll);
  return sending;
}

function sendLater(ms: number) {
  timer ||= window.setTimeout(sendTyped, ms);
}

addEventListener("online", sendTyped);
