import { batch, computed, effect, signal } from "@preact/signals";
import { takeAdmissionView } from "../api/admissions";
import type { GameId, Table, View } from "../api/types";
import { recall, remember } from "../ui/storage";
import { followTexts, translatedView } from "./built-in-texts";
import { withPreviews } from "./queue-items";
import { noteTable } from "./recent";

/** The server's newest view of the table that is open. */
export const agreed = signal<View | null>(null);

/** What the screens show: the server's view, and on top of it what was tapped here and is still on its way. */
export const view = computed(() => agreed.value && translatedView(withPreviews(agreed.value)));

/** `outside`: this phone has no place at the table. `gone`: there is no such table. */
export const link = signal<"connecting" | "live" | "stale" | "outside" | "gone">("connecting");

/** Why this phone has just lost its place, in the server's words. */
export const farewell = signal<string | null>(null);

/** Set from when the Clerk's role passes to another phone until its owner has read that. */
export const lostClerkRole = signal(false);

effect(() => void (agreed.value && followTexts(agreed.value)));

let openCode = "";
let keeping = false;
let serverAheadMs = 0;

/** The server's time, on a monotonic clock: the phone's own may be minutes off. */
export const serverNow = () => performance.now() + serverAheadMs;

/** The open table, for a sheet that must follow it while it is up. */
export const liveTable = <G extends GameId>() => view.value as Table<G>;

/** A phone that has just been admitted is online, though its stream has yet to tell the server so. */
function asOnline(table: View): View {
  const seats = table.seats.map((seat) => (seat.seat === table.you.seat ? { ...seat, online: true } : seat));
  return { ...table, seats };
}

/**
 * With `keep`, it starts from the view that came with this phone's seat, or else from the one that was last seen
 * here, so the table shows with no network.
 */
export function openTable(code: string, keep: boolean) {
  openCode = code;
  keeping = keep;
  const admitted = takeAdmissionView(code);
  const kept = keep && !admitted ? recall<{ view: View; skewMs: number } | null>(`view:${code}`, null) : null;
  if (kept) serverAheadMs = Date.now() + kept.skewMs - performance.now();
  batch(() => {
    agreed.value = kept?.view ?? null;
    link.value = "connecting";
    farewell.value = null;
    lostClerkRole.value = false;
    if (keep && admitted) accept(asOnline(admitted));
  });
}

/** A reply and the stream can cross, so an older view is dropped, unless it opens a stream: a restore goes back. */
export function accept(next: View, opensStream = false) {
  const shown = agreed.peek();
  if (next.code !== openCode || next === shown || (shown && next.version < shown.version && !opensStream)) return;
  serverAheadMs = next.now_ms - performance.now();
  agreed.value = next;
  if (shown && shown.you.clerk !== next.you.clerk) lostClerkRole.value = shown.you.clerk;
  if (keeping && !next.you.display) {
    remember(`view:${next.code}`, { view: next, skewMs: next.now_ms - Date.now() });
    noteTable(next);
  }
}

export const nameOf = (table: View, seat: number | null | undefined) => table.seats[seat ?? -1]?.name ?? "";
