import type { Entry, Table, View } from "../api/types";
import { nameOf } from "../session/store";
import { t } from "../strings/shell";
import type { Game } from "./contract";
import { useGame } from "./games";
import { shortNameOf } from "./short-name";

/** A `transfer` entry's data. `cash` is each seat's afterwards. */
export interface Payment {
  payer: number | null;
  payee: number | null;
  amount: number;
  reason: string;
  note: string | null;
  cash: number[];
}

export function paymentSentence(table: View, { payer, payee, amount }: Pick<Payment, "payer" | "payee" | "amount">) {
  return t.pays(payer === null ? t.court : nameOf(table, payer), payee === null ? null : nameOf(table, payee), amount);
}

export function outcomeOf(table: View, { winners, losers }: Pick<View, "winners" | "losers"> = table) {
  const names = (seats: number[]) => seats.map((seat) => (seats.length > 1 ? shortNameOf : nameOf)(table, seat));
  return t.outcome(names(winners), names(losers));
}

function sentence(entry: Entry, table: View, game: Game): string | null {
  if (entry.kind === "undo" || entry.kind === "redo") {
    const step = (entry.data.entries ?? []) as Pick<Entry, "kind" | "data">[];
    const retold = narrate(
      step.map((told) => ({ ...entry, ...told })),
      table,
      game,
    );
    if (retold) return t.retold[entry.kind](retold);
  }
  const own = table.state ? game.screens()?.word(entry, table as Table) : undefined;
  if (own !== undefined) return own;
  if (entry.kind === "transfer") return paymentSentence(table, entry.data as unknown as Payment);
  if (entry.kind === "game-over") return outcomeOf(table, entry.data as Pick<View, "winners" | "losers">);
  return t.entries[entry.kind]?.(entry.data) ?? entry.kind;
}

/** Gives the function that puts entries into running text. */
export function useNarrator(table: View): (entries: Entry[]) => string {
  const game = useGame(table.game);
  return (entries) => narrate(entries, table, game);
}

function narrate(entries: Entry[], table: View, game: Game): string {
  const sentences = entries.map((entry) => {
    try {
      return sentence(entry, table, game);
    } catch {
      // An imported journal can hold anything, and one odd entry must not blank the screen.
      return entry.kind;
    }
  });
  return sentences.flatMap((text) => (text ? (/[.!?]”?\u2069?$/.test(text) ? text : `${text}.`) : [])).join(" ");
}
