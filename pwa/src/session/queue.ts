import { signal } from "@preact/signals";
import { newKey, request, undecided } from "../api/client";
import type { CommandName, Fields, GameId, View } from "../api/types";
import { t } from "../strings/shell";
import { recall, remember } from "../ui/storage";
import { accept } from "./store";

// The server remembers a key for a day. After that, sending again could pay twice.
const KEY_LIFE_MS = 23 * 3600 * 1000;
const RETRY_MS = 1500;

export interface Queued {
  code: string;
  key: string;
  path: string;
  body: unknown;
  sentence: string;
  madeAt: number;
  refusal?: string;
}

/** Commands that wait for the network, oldest first, and those that were refused, until they are dismissed. */
export const queue = signal(recall<Queued[]>("queue", []));

addEventListener("storage", () => {
  queue.value = recall("queue", []);
});

function rewrite(edit: (items: Queued[]) => Queued[]) {
  queue.value = edit(queue.peek());
  remember("queue", queue.peek());
}

export function dismiss(key: string) {
  rewrite((items) => items.filter((item) => item.key !== key));
}

/** For a command that answers no question: it survives a reload, and arrives once and in order. */
export function enqueue<G extends GameId, Name extends CommandName<G>>(
  table: View & { game: G },
  command: Name,
  body: Fields<G, Name>,
  sentence: string,
) {
  const item = { code: table.code, key: newKey(), path: `${table.game}/${command}`, body, sentence };
  rewrite((items) => [...items, { ...item, madeAt: Date.now() }]);
  void flushQueue(table.code);
}

const flushing = new Map<string, Promise<boolean>>();
let retry = 0;

const oldest = (code: string) => queue.peek().find((item) => item.code === code && !item.refusal);

/** Resolves to whether nothing is left waiting. */
export function flushQueue(code: string): Promise<boolean> {
  if (!oldest(code)) return Promise.resolve(true);
  const done = flushing.get(code) ?? drain(code).finally(() => flushing.delete(code));
  flushing.set(code, done);
  return done;
}

async function drain(code: string): Promise<boolean> {
  clearTimeout(retry);
  for (let item = oldest(code); item; item = oldest(code)) {
    const { key, body, path, madeAt } = item;
    const fresh = Date.now() - madeAt < KEY_LIFE_MS;
    const reply = fresh ? await request<View>("POST", `/tables/${code}/${path}`, { body, key }) : undefined;
    if (reply && undecided(reply)) {
      retry = window.setTimeout(() => flushQueue(code), RETRY_MS);
      return false;
    }
    if (reply?.ok) {
      dismiss(key);
      accept(reply.data);
    } else {
      const refusal = reply?.problem.detail ?? t.queuedTooLong;
      rewrite((items) => items.map((other) => (other.key === key ? { ...other, refusal } : other)));
    }
  }
  return true;
}
