import type { Entry } from "../../api/types";
import { nameOf } from "../../session/store";
import { events, type Facts, payments } from "../../strings/blind-justice-journal";
import { r } from "../../strings/blind-justice-room";
import { wayEvents } from "../../strings/blind-justice-ways";
import type { Game } from "./model";

/** What befalls a firm, by an entry's kind or a payment's reason. All else names the member who did it. */
const BEFALLS = new Set(
  `verdict extra-turn bankrupt demoted can-advance card-kept book-award appeal-refund bankruptcy chance`.split(" "),
);

export function word({ kind, data, seat: acting, member }: Entry, table: Game) {
  const doer = !BEFALLS.has(kind === "transfer" ? String(data.reason) : kind) && member;
  const name = (seat: unknown) => {
    if (typeof seat !== "number") return null;
    return doer && seat === acting ? r.forFirm(doer, nameOf(table, seat)) : nameOf(table, seat);
  };
  const names = { who: name(data.seat), other: name(data.defendant), payer: name(data.payer), payee: name(data.payee) };
  if (kind === "demanded") return r.asks(names.who ?? "", Number(data.amount));
  if (kind === "case-passed") return r.passes(names.who ?? "");
  // The room shouldn't follow the first figure that it reads.
  if (kind === "tendered" && member && table.you.display) return r.hasTendered(names.who ?? "");
  const sentence = kind === "transfer" ? payments[String(data.reason)] : (events[kind] ?? wayEvents[kind]);
  return sentence?.({ ...data, ...names } as Facts);
}
