import { batch, computed, signal } from "@preact/signals";
import type { GameId, Table, View } from "../api/types";
import { recall, remember } from "../ui/storage";
import { withPreviews } from "./queue-items";
import { noteTable } from "./recent";

/** The server's newest view of the table that is open. */
export const agreed = signal<View | null>(null);

/** What the screens show: the server's view, and on top of it what was tapped here and is still on its way. */
export const view = computed(() => agreed.value && withPreviews(agreed.value));

/** `outside`: this phone has no place at the table. `gone`: there is no such table. */
export const link = signal<"connecting" | "live" | "stale" | "outside" | "gone">("connecting");

let openCode = "";
let keeping = false;
let serverAheadMs = 0;

/** The server's time, on a monotonic clock: the phone's own may be minutes off. */
export const serverNow = () => performance.now() + serverAheadMs;

/** The open table, for a sheet that must follow it while it is up. */
export const liveTable = <G extends GameId>() => view.value as Table<G>;

/** Starts from the view that was last seen here, if `keep` is set, so the table shows with no network. */
export function openTable(code: string, keep: boolean) {
  openCode = code;
  keeping = keep;
  const kept = keep ? recall<{ view: View; skewMs: number } | null>(`view:${code}`, null) : null;
  if (kept) serverAheadMs = Date.now() + kept.skewMs - performance.now();
  batch(() => {
    agreed.value = kept?.view ?? null;
    link.value = "connecting";
  });
}

/** A reply and the stream can cross, so an older view is dropped, unless it opens a stream: a restore goes back. */
export function accept(next: View, opensStream = false) {
  const shown = agreed.peek();
  if (next.code !== openCode || (shown && next.version < shown.version && !opensStream)) return;
  serverAheadMs = next.now_ms - performance.now();
  agreed.value = next;
  if (keeping && !next.you.display) {
    remember(`view:${next.code}`, { view: next, skewMs: next.now_ms - Date.now() });
    noteTable(next);
  }
}

export const nameOf = (table: View, seat: number | null | undefined) => table.seats[seat ?? -1]?.name ?? "";
