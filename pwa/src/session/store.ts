import { batch, signal } from "@preact/signals";
import type { GameId, Table, View } from "../api/types";
import { recall, remember } from "../ui/storage";
import { noteTable } from "./recent";

/** The newest view of the table that is open. */
export const view = signal<View | null>(null);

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
    view.value = kept?.view ?? null;
    link.value = "connecting";
  });
}

/** A reply and the stream can cross, so an older view is dropped, unless it opens a stream: a restore goes back. */
export function accept(next: View, opensStream = false) {
  const shown = view.peek();
  if (next.code !== openCode || (shown && next.version < shown.version && !opensStream)) return;
  serverAheadMs = next.now_ms - performance.now();
  view.value = next;
  if (keeping && !next.you.display) {
    remember(`view:${next.code}`, { view: next, skewMs: next.now_ms - Date.now() });
    noteTable(next);
  }
}

export const nameOf = (table: View, seat: number | null | undefined) => table.seats[seat ?? -1]?.name ?? "";
