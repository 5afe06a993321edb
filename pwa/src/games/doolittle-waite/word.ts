import type { Entry } from "../../api/types";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import type { Card, Game } from "./model";

/** Every field that one of the game's journal entries can have. */
type Data = Record<
  | "defendant"
  | "plaintiff"
  | "lawyer"
  | "payee"
  | "payer"
  | "instead"
  | "case_number"
  | "round"
  | "merit"
  | "damages"
  | "amount"
  | "award"
  | "total",
  number
> &
  Record<"final" | "wins" | "tried", boolean> & { cards: Card[]; reason: string | null; cause: string };

export function word(entry: Entry, table: Game): string | null | undefined {
  const data = entry.data as Data;
  const { said } = d;
  const plaintiff = nameOf(table, data.plaintiff);
  const defendant = nameOf(table, data.defendant);
  switch (entry.kind) {
    case "next-defendant":
      return said.nextDefendant(defendant, data.case_number);
    case "case-dealt":
      return said.dealt(data.case_number, data.merit, data.damages);
    case "offer-made":
      return said.offered(defendant, data.amount, data.final);
    case "counteroffer-made":
      return said.countered(plaintiff, data.amount);
    case "offer-rejected":
      return said.rejected(plaintiff, data.amount);
    case "answer-overdue":
      return said.overdue(plaintiff);
    case "claim-dropped":
      return said.dropped(plaintiff);
    case "round-ended":
      return said.roundEnded(data.round);
    case "cards-shown":
      return said.shows(nameOf(table, data.lawyer), data.cards);
    case "trial-opened":
      return data.cause === "jury" ? said.jury : said.trial;
    case "trial-rolled":
      return said.rolled(data.total);
    case "trial-decided":
      return said.cardsDecide;
    case "negotiation-resumed":
      return said.resumed;
    case "payment-reversed":
      return said.reversed(Boolean(data.instead));
    case "claim-reopened":
      return said.reopened(plaintiff);
    case "case-closed":
      return data.tried ? null : said.allSettled;
    // Money is worded by its transfer, which a statement shows alone. Nothing moves for $0.
    case "transfer":
      if (data.reason === "reversal") return said.givesBack(nameOf(table, data.payer), data.amount);
      return (data.reason === "settlement" ? d.settles : said.wins)(nameOf(table, data.payee), data.amount);
    case "claim-settled":
      return data.amount ? null : d.settles(plaintiff, 0);
    case "trial-verdict":
      if (!data.wins) return said.loses(plaintiff, data.reason === "law");
      return data.award ? null : said.wins(plaintiff, 0);
    case "trial-recorded":
    case "claim-corrected":
      return null;
    default:
      return undefined;
  }
}
