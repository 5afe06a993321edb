import type { Entry, KindsBeside, Schemas } from "../../api/types";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import type { Game } from "./model";

export function word({ kind, data }: Entry, table: Game): string | null | undefined {
  const { said } = d;
  const name = (seat: number | null) => nameOf(table, seat);
  switch (kind) {
    case "next-defendant":
      return said.nextDefendant(name(data.defendant), data.case_number);
    case "case-dealt":
      return said.dealt(data.case_number, data.merit, data.damages);
    case "offer-made":
      return said.offered(name(data.defendant), data.amount, data.final);
    case "counteroffer-made":
      return said.countered(name(data.plaintiff), data.amount);
    case "offer-rejected":
      return said.rejected(name(data.plaintiff), data.amount);
    case "answer-overdue":
      return said.overdue(name(data.plaintiff));
    case "claim-dropped":
      return said.dropped(name(data.plaintiff));
    case "round-ended":
      return said.roundEnded(data.round);
    case "cards-shown":
      return said.shows(name(data.lawyer), data.cards);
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
      return said.reopened(name(data.plaintiff));
    case "case-closed":
      return data.tried ? null : said.allSettled;
    // Money is worded by its transfer, which a statement shows alone. Nothing moves for $0.
    case "transfer":
      if (data.reason === "reversal") return said.givesBack(name(data.payer), data.amount);
      return (data.reason === "settlement" ? d.settles : said.wins)(name(data.payee), data.amount);
    case "claim-settled":
      return data.amount ? null : d.settles(name(data.plaintiff), 0);
    case "trial-verdict":
      if (!data.wins) return said.loses(name(data.plaintiff), data.reason === "law");
      return data.award ? null : said.wins(name(data.plaintiff), 0);
    case "trial-recorded":
    case "claim-corrected":
      return null;
    default:
      kind satisfies KindsBeside<Schemas["DoolittleWaiteEntryKind"] | "payment-reversed">;
      return undefined;
  }
}
