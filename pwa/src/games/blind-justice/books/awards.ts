import type { Book, Case } from "./kept";
import { byLabel, keyOf } from "./labels";

/** A case's new award. Null removes the case. */
export interface Award {
  case: string;
  award: number | null;
}

export const NO_DETAILS = { appeal_cost: null, claim: null, level: null, title: null, facts: null, outcome: null };

/** The book as it will be with those awards. */
export function withAwards(book: Book, awards: Award[]): Book {
  if (!awards.length) return book;
  const byKey = new Map<string, Case>(book.cases.map((entry) => [keyOf(entry.case), entry]));
  for (const { case: label, award } of awards) {
    const key = keyOf(label);
    if (award === null) byKey.delete(key);
    else byKey.set(key, { case: label, ...NO_DETAILS, ...byKey.get(key), award });
  }
  return { ...book, count: byKey.size, cases: [...byKey.values()].sort(byLabel) };
}
