import type { Schemas } from "../api/types";

interface Carried {
  code: string;
  /** Null if there is no such table. */
  lobby: Schemas["Lobby"] | null;
}

/** The server puts this into the page of a table. The service worker's copy of the page has none. */
let carried: Carried | null = JSON.parse(document.getElementById("table")?.textContent ?? "null");

/** What the page brought for that table, if anything. It is given once, since it soon gets old. */
export function takeCarried(code: string): Carried | null {
  const found = carried?.code === code ? carried : null;
  carried = null;
  return found;
}
