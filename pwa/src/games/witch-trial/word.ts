import type { Entry } from "../../api/types";
import { nameOf } from "../../session/store";
import { w } from "../../strings/witch-trial";
import { type Mention, placeName, type Trial, witnessName } from "./model";

/** Every field that this game's entries have between them. */
type Facts = Record<
  "seat" | "winner" | "to" | "skip" | "amount" | "influence" | "change" | "cost" | "count" | "left",
  number
> &
  Record<"opening" | "moved" | "drawn_again" | "same_draw", boolean> &
  Record<"witness" | "source" | "target", Mention | null> & { bias_name: string };

export function word(entry: Entry, table: Trial) {
  const j = w.journal;
  const facts = entry.data as Facts;
  const name = nameOf(table, facts.seat ?? facts.winner ?? facts.to);
  const witness = facts.witness ? witnessName(facts.witness) : j.aWitness;
  const move = [facts.bias_name, placeName(facts.source), placeName(facts.target)] as const;
  switch (entry.kind) {
    case "row-set":
      return facts.opening ? j.rowSet : j.rowTakenUp;
    case "row-left-to-table":
      return j.rowLeft;
    case "witness-added":
      return j.added(name, witness);
    case "arrival":
      return (facts.moved ? j.arrival : j.noArrival)(witness, facts.bias_name);
    case "witness-called":
      return j.called(name, facts.witness && witness, facts.skip);
    case "favor-given":
      return (facts.same_draw ? j.favorAndDraw : facts.drawn_again ? j.favorAfresh : j.favor)(name);
    case "influence-set":
      return j.dial(name, facts.amount);
    case "examination-ended":
      return j.won(name, facts.influence);
    case "influence-adjusted":
      return j.adjusted(name, facts.change, facts.influence);
    case "bias-swayed":
      return j.swayed(name, ...move, facts.cost);
    case "bias-moved":
      return j.moved(...move);
    case "witness-claimed":
      return j.claimed(name, witness);
    case "witness-executed":
      return j.executed(name, witness);
    case "cards-drawn":
      return j.drawn(name, facts.count, facts.left);
    case "deck-recounted":
      return j.recounted(name, facts.left);
    case "cannot-draw":
      return j.cannotDraw(name);
  }
}
