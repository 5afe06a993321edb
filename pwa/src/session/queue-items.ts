import { signal } from "@preact/signals";
import type { Table, View } from "../api/types";
import { recall, remember } from "../ui/storage";

const MARK_LENGTH = 8;

export interface Queued {
  code: string;
  /** Its idempotency key. */
  key: string;
  /** The game and the command, such as `blind-justice/transfer`. */
  path: string;
  body: { prompt?: number | null };
  sentence: string;
  madeAt: number;
  /** Set only while it is sure that the server has never seen it. */
  unsent?: boolean;
  /** It may have arrived, so the server must be asked to withdraw it. */
  cancelled?: boolean;
  /** It had arrived before it was cancelled. */
  tooLate?: boolean;
  /** This phone was the Clerk's when it was made. */
  asClerk?: boolean;
  /** Why it didn't happen, or why it couldn't be cancelled. */
  refusal?: string;
}

/** Commands that the server has yet to answer, oldest first, and those that it refused, until they are dismissed. */
export const queue = signal(recall<Queued[]>("queue", []));

addEventListener("storage", ({ key }) => {
  if (key === "queue") queue.value = recall("queue", []);
});

let storing = true;

export function rewrite(edit: (items: Queued[]) => Queued[]) {
  // Read afresh, because a tab that was asleep may not have heard what another one queued.
  const items = edit(storing ? recall("queue", queue.peek()) : queue.peek());
  storing = remember("queue", items);
  queue.value = items;
}

export const amend = (key: string, changes: Partial<Queued>) =>
  rewrite((items) => items.map((item) => (item.key === key ? { ...item, ...changes } : item)));

export const dismiss = (key: string) => rewrite((items) => items.filter((item) => item.key !== key));

/** Goes with the command, and comes back in every view that includes the command. */
export const markOf = (item: Queued) => item.key.slice(0, MARK_LENGTH);

/** A view that an earlier version of the app kept has no marks. */
export const includes = (table: View, item: Queued) =>
  (table as { marks?: string[] }).marks?.includes(markOf(item)) ?? false;

/** What has been tapped on this phone and isn't in `table` yet. An answer counts only while its question is open. */
export const aheadOf = (table: View) =>
  queue.value.filter(
    (item) =>
      item.code === table.code &&
      !(item.refusal || item.cancelled || includes(table, item)) &&
      (item.body.prompt ?? table.prompt) === table.prompt,
  );

type Preview = (draft: Table, fields: Queued["body"]) => void;

/** By a command's path. It is a signal because a game's previews arrive with its screens. */
export const previews = signal<Record<string, Preview>>({});

export function withPreviews(table: View): View {
  const ahead = table.state ? aheadOf(table) : [];
  if (!ahead.length) return table;
  const draft = structuredClone(table) as Table;
  for (const { path, body } of ahead) previews.value[path]?.(draft, body);
  return draft;
}
