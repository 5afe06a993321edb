import type { GameId, View } from "../api/types";
import { recall, remember } from "../ui/storage";

const MOST = 8;
const YEAR_SECONDS = 365 * 24 * 3600;

/** A table that this phone saw longer ago is no longer being played at. */
export const EVENING_MS = 12 * 3600 * 1000;

export interface RecentTable {
  code: string;
  game: GameId;
  names: string[];
  status: View["status"];
  at: number;
}

export const recentTables = () => recall<RecentTable[]>("recent", []);

/** In a cookie, because an iPhone's home-screen app gets a copy of those but not of localStorage. */
export const currentTable = () => /(?:^|; )table=(\w+)/.exec(document.cookie)?.[1];

function setCurrent(code: string) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http.
  document.cookie = `table=${code}; path=/; max-age=${code ? YEAR_SECONDS : 0}; samesite=strict`;
}

export function noteTable({ code, game, seats, status }: View) {
  const others = recentTables().filter((table) => table.code !== code);
  const tables = [{ code, game, status, names: seats.map((seat) => seat.name), at: Date.now() }, ...others];
  for (const old of tables.splice(MOST)) remember(`view:${old.code}`, null);
  remember("recent", tables);
  setCurrent(code);
}

export function forgetTable(code: string) {
  remember(`view:${code}`, null);
  remember(
    "recent",
    recentTables().filter((table) => table.code !== code),
  );
  if (currentTable() === code) setCurrent("");
}
