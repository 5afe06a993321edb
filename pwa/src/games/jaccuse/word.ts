import type { Entry } from "../../api/types";
import { nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { type Game, type Kind, namesOf, type Reveal } from "./model";

/** Every field that this game's entries have. Each kind holds a few. */
type Data = Pick<Reveal, "round" | "inspector" | "votes" | "outcome" | "no_majority" | "types"> & {
  seat: number;
  seats: number[];
  type: Kind;
  name: string | null;
  side: string;
  at_random: boolean;
  reshuffled: boolean;
};

/** The table shows these itself, so the dock's three lines go to what became of the evidence. */
const ON_THE_TABLE = [
  "suspect-seated",
  "evidence-entered",
  "evidence-ran-out",
  "suspicion-returned",
  "investigations-dealt",
];

function chosen(entry: Entry, table: Game, inDock: boolean) {
  const { seat, at_random } = entry.data as Data;
  const name = nameOf(table, seat);
  if (!at_random) {
    if (inDock && table.latest.some(({ kind }) => kind === "votes-revealed")) return null;
    return entry.kind === "vote-cast" ? j.log.voted(name) : j.log.investigated(name);
  }
  const late = inDock ? table.latest.filter(({ data }) => data.at_random) : [entry];
  const seats = late.map(({ data }) => data.seat as number);
  return late[0] === entry ? j.log.atRandom(namesOf(table, seats)) : null;
}

/** Brief for what has just happened, and in full for the journal. */
export function word(entry: Entry, table: Game): string | null | undefined {
  const data = entry.data as Data;
  const inDock = table.latest.includes(entry);
  const who = nameOf(table, data.seat);
  const card = inDock ? null : data.name;
  if (inDock && ON_THE_TABLE.includes(entry.kind)) return null;
  switch (entry.kind) {
    case "suspect-seated":
      return j.log.seated(who, data.name ?? "");
    case "round-opened":
      return inDock && data.round > 1 ? null : j.log.opened(data.round, nameOf(table, data.inspector));
    case "round-restarted":
      return j.log.restarted(data.round, nameOf(table, data.inspector));
    case "vote-cast":
    case "investigation-chosen":
      return chosen(entry, table, inDock);
    case "votes-revealed": {
      const result = j.result(data.outcome, data.no_majority);
      const ballots = data.votes.map((vote) => j.log.ballot(nameOf(table, vote.seat), vote.card));
      return inDock || !ballots.length ? result : j.log.ballots(ballots, result);
    }
    case "investigation-revealed":
      return inDock && table.state.last_round?.changes.length ? null : j.log.revealed(who, data.types);
    case "across-chosen":
      return data.at_random ? j.log.randomSide(data.side) : inDock ? null : j.log.side(who, data.side);
    case "evidence-moved":
      return j.log.moved(j.titled(data.type, card), who);
    case "evidence-hardened":
      return j.log.hardened(j.titled(data.type, card), who);
    case "suspect-exonerated":
      return j.log.exonerated(who, data.type, card);
    case "evidence-entered":
      return j.log.entered(data.type, card, who);
    case "evidence-ran-out":
      return j.ranOut(data.type);
    case "suspicion-returned":
      return j.log.returned(namesOf(table, data.seats));
    case "investigations-dealt":
      return j.log.dealt(data.reshuffled);
    case "suspect-arrested":
      return inDock ? null : j.log.arrested(who);
    default:
      return undefined;
  }
}
