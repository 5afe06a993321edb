/** A case that is being tried at this phone's table stays shut here too, as it does in the table's own look-up. */
import { useEffect, useState } from "preact/hooks";
import { request, undecided } from "../../../api/client";
import type { View } from "../../../api/types";
import { recentTables } from "../../../session/recent";
import { b } from "../../../strings/blind-justice-books";
import { complaint } from "../../../ui/messages";
import { recall } from "../../../ui/storage";
import { whileBusy } from "../../../ui/tap-guard";
import { isStarter } from "../shelf";
import type { Case } from "./kept";
import { keyOf } from "./labels";

const DAY_MS = 24 * 3600 * 1000;

const tablesInPlay = () =>
  recentTables()
    .filter(({ game, status, at }) => game === "blind-justice" && status !== "finished" && Date.now() - at < DAY_MS)
    .map(({ code }) => code);

const lastSeen = (code: string) => recall<{ view: View } | null>(`view:${code}`, null)?.view;

/** Asked anew, because a case may have been dealt since this phone last showed the table. */
const presentTables = () =>
  Promise.all(
    tablesInPlay().map(async (code) => {
      const reply = await request<View>("GET", `/tables/${code}`);
      return reply.ok ? reply.data : undecided(reply) ? lastSeen(code) : undefined;
    }),
  );

function seals(table: View | undefined, book: string, entry: Case): boolean {
  if (table?.game !== "blind-justice" || table.status !== "playing" || table.state?.phase === "appeal") return false;
  const trial = table.state?.trial;
  if (!trial?.case || ![trial.case, `${trial.case} ${trial.level}`].map(keyOf).includes(keyOf(entry.case)))
    return false;
  // A view doesn't name its book. A dealt case is known by its words, and a printed card could be in any owner's book.
  return trial.title || trial.facts ? trial.title === entry.title || trial.facts === entry.facts : !isStarter(book);
}

/** Whether the case's verdict may be shown. If not, the screen says why. */
export async function mayOpen(book: string, entry: Case): Promise<boolean> {
  const table = (await whileBusy(presentTables())).find((each) => seals(each, book, entry));
  complaint.value = table ? b.sealedAt(entry.case, table.code) : null;
  return !table;
}

/** For a screen that lists awards: gives each as it may be shown. */
export function useShownAward(book: string): (entry: Case) => string {
  const [tables, setTables] = useState<(View | undefined)[] | null>(() => (tablesInPlay().length ? null : []));
  useEffect(() => void presentTables().then(setTables), []);
  return (entry) =>
    !tables ? "…" : tables.some((table) => seals(table, book, entry)) ? b.sealed : b.award(entry.award);
}
