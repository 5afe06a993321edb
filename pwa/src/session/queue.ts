import { batch, effect, signal } from "@preact/signals";
import { newKey, type Reply, request, undecided } from "../api/client";
import type { CommandName, Fields, GameId, Problem, Schemas, Table, View } from "../api/types";
import { seatWords } from "../strings/seats";
import { t } from "../strings/shell";
import { aheadOf, amend, dismiss, includes, markOf, previews, type Queued, queue, rewrite } from "./queue-items";
import { accept, agreed, view } from "./store";

// The server remembers a key for a day. After that, sending again could pay twice.
const KEY_LIFE_MS = 23 * 3600 * 1000;
const RETRY_MS = 1500;

/** Counts the commands that have been answered, so that others can tell a slow queue from a stuck one. */
export const answered = signal(0);

const waitingAt = (code: string) => queue.peek().filter((item) => item.code === code && !item.refusal);

/** Sends a command in its turn. It survives a reload, and arrives once and in order. */
export function enqueue<G extends GameId, Name extends CommandName<G>>(
  table: View & { game: G },
  command: Name,
  fields: Fields<G, Name>,
  sentence: string,
) {
  const { code, game } = table;
  const item = {
    code,
    key: newKey(),
    path: `${game}/${command}`,
    body: fields as object,
    sentence,
    asClerk: table.you.clerk,
  };
  rewrite((items) => [...items, { ...item, madeAt: Date.now(), unsent: true }]);
  void flushQueue(code);
}

interface AtOnce<G extends GameId, Name extends CommandName<G>> {
  /** Changes, in a copy of the view, only the figure that was tapped. What follows from it is for the server to say. */
  show: (draft: Table<G>, fields: Fields<G, Name>) => void;
  /** Whether a command makes the one before it needless, as a dial's new position does. */
  replaces?: (fields: Fields<G, Name>, earlier: Fields<G, Name>) => boolean;
}

/**
 * Declares a command whose effect every screen shows at the tap, and gives the function that sends it.
 * Call it at the top of a module, so that what waits in the queue is shown again after a reload.
 * As with `send`, the command answers the table's prompt unless its fields say `prompt: null`.
 */
export function atOnce<G extends GameId, Name extends CommandName<G>>(
  game: G,
  command: Name,
  { show, replaces }: AtOnce<G, Name>,
) {
  type Sent = Fields<G, Name>;
  const path = `${game}/${command}`;
  previews.value = { ...previews.peek(), [path]: (draft, fields) => show(draft as Table<G>, fields as Sent) };
  return (table: View & { game: G }, fields: Sent, sentence: string) =>
    batch(() => {
      const last = waitingAt(table.code).pop();
      if (last?.unsent && last.path === path && replaces?.(fields, last.body as Sent)) dismiss(last.key);
      enqueue<G, Name>(table, command, { prompt: table.prompt, ...(fields as object) } as Sent, sentence);
    });
}

/** Whether what `pick` takes from the view is only this phone's word so far. Such a figure has the class `pending`. */
export function isPending<G extends GameId>(table: Table<G>, pick: (table: Table<G>) => unknown): boolean {
  const servers = agreed.value;
  if (!servers?.state || servers === view.value || servers.code !== table.code) return false;
  return JSON.stringify(pick(view.value as Table<G>)) !== JSON.stringify(pick(servers as Table<G>));
}

/** The words for the newest tap that the server has yet to agree to. */
export const pendingSentence = () => (agreed.value ? aheadOf(agreed.value).pop()?.sentence : undefined);

/** Takes a command out of the queue. One that may have arrived is withdrawn at the server, before any that follow. */
export function cancel(key: string) {
  const item = queue.peek().find((other) => other.key === key);
  if (!item || item.refusal) return;
  if (item.unsent) dismiss(key);
  else amend(key, { cancelled: true });
  void flushQueue(item.code);
}

const flushing = new Map<string, Promise<boolean>>();
const retries = new Map<string, number>();

/** Resolves to whether nothing is left waiting. */
export function flushQueue(code: string): Promise<boolean> {
  if (!waitingAt(code).length) return Promise.resolve(true);
  const done = flushing.get(code) ?? drain(code);
  flushing.set(code, done);
  return done;
}

async function drain(code: string): Promise<boolean> {
  clearTimeout(retries.get(code));
  // Not before `flushQueue` has noted this run, or a run that ends at once would stay noted for good.
  await Promise.resolve();
  try {
    for (let item = waitingAt(code)[0]; item; item = waitingAt(code)[0]) {
      if (await settle(item)) answered.value++;
      else {
        retries.set(
          code,
          window.setTimeout(() => flushQueue(code), RETRY_MS),
        );
        return false;
      }
    }
    return true;
  } finally {
    flushing.delete(code);
  }
}

/** Gives false if the server's answer is still unknown. */
async function settle(item: Queued): Promise<boolean> {
  if (Date.now() - item.madeAt >= KEY_LIFE_MS) {
    amend(item.key, { refusal: t.queuedTooLong });
    return true;
  }
  if (item.cancelled) return withdraw(item);
  amend(item.key, { unsent: false });
  const reply = await deliver(item);
  if (undecided(reply)) return false;
  // If it was cancelled on its way, the next round asks the server what became of it.
  const cancelled = queue.peek().some(({ key, cancelled }) => key === item.key && cancelled);
  batch(() => {
    if (reply.ok) accept(reply.data);
    if (cancelled) return;
    if (reply.ok) dismiss(item.key);
    else amend(item.key, { refusal: reasonFor(item, reply.problem) });
  });
  return true;
}

function reasonFor(item: Queued, { status, detail }: Pick<Problem, "status" | "detail">): string {
  if (status === 401) return seatWords.lostPlace;
  return status === 403 && item.asClerk ? seatWords.noLongerClerk : detail;
}

async function withdraw({ code, key, path, sentence }: Queued): Promise<boolean> {
  const body = { command: path, key };
  const reply = await request<Schemas["Withdrawal"]>("POST", `/tables/${code}/withdrawals`, { body });
  // A phone that has lost its place is still told of a command that arrived, so a refusal means that none did.
  if (reply.ok ? reply.data.withdrawn : [401, 404].includes(reply.problem.status)) dismiss(key);
  else if (reply.ok) amend(key, { tooLate: true, refusal: seatWords.tooLate(sentence) });
  else return false;
  return true;
}

/** The stream can tell of a command's arrival before its reply does, or when the reply is lost. */
function deliver(item: Queued): Promise<Reply<View>> {
  const { code, path, body, key } = item;
  let stopWatching = () => {};
  return new Promise<Reply<View>>((resolve) => {
    stopWatching = effect(() => {
      if (agreed.value && includes(agreed.value, item)) resolve({ ok: true, data: agreed.value });
    });
    void request<View>("POST", `/tables/${code}/${path}`, { body, key, mark: markOf(item) }).then(resolve);
  }).finally(stopWatching);
}
