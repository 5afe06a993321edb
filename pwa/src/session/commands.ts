import { insist } from "../api/client";
import type { CommandName, Fields, GameId, Table, View } from "../api/types";
import { t } from "../strings/shell";
import { complaint } from "../ui/messages";
import { whileBusy } from "../ui/tap-guard";
import { answered, flushQueue } from "./queue";
import { accept } from "./store";

const QUEUE_PATIENCE_MS = 2000;

/** Asks the server for a change. A refusal is put on the screen in its own words, and gives undefined. */
export async function ask<T>(method: string, path: string, body?: unknown): Promise<T | undefined> {
  complaint.value = null;
  const reply = await whileBusy(insist<T>(method, path, body));
  if (reply.ok) return reply.data;
  complaint.value = reply.problem.detail;
  return undefined;
}

/** Waits for the queue as long as it keeps moving. */
async function queueEmptied(code: string): Promise<boolean> {
  const before = answered.peek();
  const outOfPatience = new Promise<false>((giveUp) => setTimeout(giveUp, QUEUE_PATIENCE_MS, false));
  return (await Promise.race([flushQueue(code), outOfPatience])) || (answered.peek() > before && queueEmptied(code));
}

/** For a table's routes that reply with the view. */
export async function change(table: View, path: string, body?: unknown, method = "POST"): Promise<View | undefined> {
  // Payments made while offline come first, or this might be judged on money that has since moved.
  if (!(await whileBusy(queueEmptied(table.code)))) {
    complaint.value = t.queueFirst;
    return undefined;
  }
  const next = await ask<View>(method, `/tables/${table.code}/${path}`, body);
  if (next) accept(next);
  return next;
}

/**
 * Sends a game's command as the answer to `table`'s prompt, and gives the new view, or undefined if it was refused.
 * For a command that answers no question, pass `prompt: null`.
 */
export async function send<G extends GameId, Name extends CommandName<G>>(
  table: View & { game: G },
  command: Name,
  fields?: Fields<G, Name>,
): Promise<Table<G> | undefined> {
  const next = await change(table, `${table.game}/${command}`, {
    prompt: table.prompt,
    ...(fields as object | undefined),
  });
  return next as Table<G> | undefined;
}

/** Whether this phone may send the command now: for that seat, or for any if none is given. */
export function can<G extends GameId>(table: View & { game: G }, command: CommandName<G>, seat?: number): boolean {
  if (seat !== undefined && table.you.clerk) return table.seat_actions[seat]?.includes(command) ?? false;
  return (seat === undefined || seat === table.you.seat) && table.actions.includes(command);
}
