import type { Entry } from "../../api/types";
import { nameOf } from "../../session/store";
import { events, payments } from "../../strings/blind-justice-journal";
import { r } from "../../strings/blind-justice-room";
import { wayEvents } from "../../strings/blind-justice-ways";
import { wordedBy } from "../../table/wording";
import type { Game } from "./model";

/** What befalls a firm, by an entry's kind or a payment's reason. All else names the member who did it. */
const BEFALLS = new Set(
  `verdict extra-turn bankrupt demoted can-advance card-kept book-award appeal-refund bankruptcy chance`.split(" "),
);

const told = { ...events, ...wayEvents };

export function word(entry: Entry, table: Game) {
  const { seat: acting, member } = entry;
  const doer = !BEFALLS.has(entry.kind === "transfer" ? entry.data.reason : entry.kind) && member;
  const name = (seat: unknown) => {
    if (typeof seat !== "number") return null;
    return doer && seat === acting ? r.forFirm(doer, nameOf(table, seat)) : nameOf(table, seat);
  };
  const { seat, defendant, payer, payee }: Record<string, unknown> = entry.data;
  const names = { who: name(seat) ?? "", other: name(defendant) ?? "", payer: name(payer), payee: name(payee) };
  if (entry.kind === "demanded") return r.asks(names.who, entry.data.amount);
  if (entry.kind === "case-passed") return r.passes(names.who);
  // The room shouldn't follow the first figure that it reads.
  if (entry.kind === "tendered" && member && table.you.display) return r.hasTendered(names.who);
  if (entry.kind === "transfer") return payments[entry.data.reason]?.({ ...entry.data, ...names });
  return wordedBy(told, entry, names);
}
