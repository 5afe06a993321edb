import type { Entry, KindsBeside, Schemas } from "../../api/types";
import { nameOf } from "../../session/store";
import { w } from "../../strings/witch-trial";
import { type Mention, placeName, type Trial, witnessName } from "./model";

type Move = Entry<"bias-moved">["data"];

const move = ({ bias_name, source, target }: Move) => [bias_name, placeName(source), placeName(target)] as const;

export function word({ kind, data }: Entry, table: Trial) {
  const j = w.journal;
  const name = (seat: number) => nameOf(table, seat);
  const witness = (mention: Mention | null) => (mention ? witnessName(mention) : j.aWitness);
  switch (kind) {
    case "row-set":
      return data.opening ? j.rowSet : j.rowTakenUp;
    case "row-left-to-table":
      return j.rowLeft;
    case "witness-added":
      return j.added(name(data.seat), witness(data.witness));
    case "arrival":
      return (data.moved ? j.arrival : j.noArrival)(witness(data.witness), data.bias_name);
    case "witness-called":
      return j.called(name(data.seat), data.witness && witnessName(data.witness), data.skip);
    case "favor-given":
      return (data.same_draw ? j.favorAndDraw : data.drawn_again ? j.favorAfresh : j.favor)(name(data.to));
    case "influence-set":
      return j.dial(name(data.seat), data.amount);
    case "examination-ended":
      return j.won(name(data.winner), data.influence);
    case "influence-adjusted":
      return j.adjusted(name(data.seat), data.change, data.influence);
    case "bias-swayed":
      return j.swayed(name(data.seat), ...move(data), data.cost);
    case "bias-moved":
      return j.moved(...move(data));
    case "witness-claimed":
      return j.claimed(name(data.winner), witness(data.witness));
    case "witness-executed":
      return j.executed(name(data.winner), witness(data.witness));
    case "cards-drawn":
      return j.drawn(name(data.seat), data.count, data.left);
    case "deck-recounted":
      return j.recounted(name(data.seat), data.left);
    case "cannot-draw":
      return j.cannotDraw(name(data.seat));
    default:
      kind satisfies KindsBeside<Schemas["WitchTrialEntryKind"]>;
      return undefined;
  }
}
