import type { Entry, EntryKind, Table, View } from "../api/types";
import { nameOf } from "../session/store";
import { markedName } from "../strings/computers";
import { t } from "../strings/shell";
import type { Game } from "./contract";
import { useGame } from "./games";
import { shortNameOf } from "./short-name";

type Payment = Entry<"transfer">["data"];

export function paymentSentence(table: View, { payer, payee, amount }: Pick<Payment, "payer" | "payee" | "amount">) {
  return t.pays(payer === null ? null : nameOf(table, payer), payee === null ? null : nameOf(table, payee), amount);
}

export function outcomeOf(table: View, { winners, losers }: Pick<View, "winners" | "losers"> = table) {
  const names = (seats: number[]) =>
    seats.map((seat) =>
      markedName({ ...table.seats[seat], name: (seats.length > 1 ? shortNameOf : nameOf)(table, seat) }),
    );
  return t.outcome(names(winners), names(losers));
}

/** The entry's sentence in a `Wording`, or undefined if that doesn't cover its kind. */
export function wordedBy(
  wording: Partial<Record<EntryKind, (facts: never) => string | null>>,
  entry: Entry,
  more = {},
) {
  // Each sentence is typed for its own kind's data, which TypeScript can't follow through a look-up.
  return wording[entry.kind]?.({ ...entry.data, ...more } as never);
}

function sentence(entry: Entry, table: View, game: Game): string | null {
  if (entry.kind === "undo" || entry.kind === "redo") {
    const step = entry.data.entries ?? [];
    const retold = narrate(
      step.map((told) => ({ ...entry, ...told }) as Entry),
      table,
      game,
    );
    if (retold) return t.retold[entry.kind](retold);
  }
  const own = table.state ? game.screens()?.word(entry, table as Table) : undefined;
  if (own !== undefined) return own;
  if (entry.kind === "transfer") return paymentSentence(table, entry.data);
  if (entry.kind === "game-over") return outcomeOf(table, entry.data);
  const common = wordedBy(t.entries, entry);
  return common === undefined ? entry.kind : common;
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
