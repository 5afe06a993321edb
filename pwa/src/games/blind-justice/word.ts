import type { Entry } from "../../api/types";
import { nameOf } from "../../session/store";
import { events, type Facts, payments } from "../../strings/blind-justice-journal";
import type { Game } from "./model";

export function word({ kind, data }: Entry, table: Game) {
  const name = (seat: unknown) => (typeof seat === "number" ? nameOf(table, seat) : null);
  const names = { who: name(data.seat), other: name(data.defendant), payer: name(data.payer), payee: name(data.payee) };
  const sentence = kind === "transfer" ? payments[String(data.reason)] : events[kind];
  return sentence?.({ ...data, ...names } as Facts);
}
