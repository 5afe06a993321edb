import type { Entry, EntryKind, KindsBeside, Schemas } from "../../api/types";
import { nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { type Game, namesOf } from "./model";

/** The table shows these itself, so the dock's three lines go to what became of the evidence. */
const ON_THE_TABLE: EntryKind[] = [
  "suspect-seated",
  "evidence-entered",
  "evidence-ran-out",
  "suspicion-returned",
  "investigations-dealt",
];

function chosen(entry: Entry<"vote-cast" | "investigation-chosen">, table: Game, inDock: boolean) {
  const { seat, at_random } = entry.data;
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
  const inDock = table.latest.includes(entry);
  const who = "seat" in entry.data ? nameOf(table, entry.data.seat) : "";
  const card = "name" in entry.data && !inDock ? (entry.data.name ?? null) : null;
  if (inDock && ON_THE_TABLE.includes(entry.kind)) return null;
  switch (entry.kind) {
    case "suspect-seated":
      return j.log.seated(who, entry.data.name);
    case "round-opened":
      return inDock && entry.data.round > 1
        ? null
        : j.log.opened(entry.data.round, nameOf(table, entry.data.inspector));
    case "round-restarted":
      return j.log.restarted(entry.data.round, nameOf(table, entry.data.inspector));
    case "vote-cast":
    case "investigation-chosen":
      return chosen(entry, table, inDock);
    case "votes-revealed": {
      const result = j.result(entry.data.outcome, entry.data.no_majority);
      const ballots = entry.data.votes.map((vote) => j.log.ballot(nameOf(table, vote.seat), vote.card));
      return inDock || !ballots.length ? result : j.log.ballots(ballots, result);
    }
    case "investigation-revealed":
      return inDock && table.state.last_round?.changes.length ? null : j.log.revealed(who, entry.data.types);
    case "across-chosen":
      return entry.data.at_random
        ? j.log.randomSide(entry.data.side)
        : inDock
          ? null
          : j.log.side(who, entry.data.side);
    case "evidence-moved":
      return j.log.moved(j.titled(entry.data.type, card), who);
    case "evidence-hardened":
      return j.log.hardened(j.titled(entry.data.type, card), who);
    case "suspect-exonerated":
      return j.log.exonerated(who, entry.data.type, card);
    case "evidence-entered":
      return j.log.entered(entry.data.type, card, who);
    case "evidence-ran-out":
      return j.ranOut(entry.data.type);
    case "suspicion-returned":
      return j.log.returned(namesOf(table, entry.data.seats));
    case "investigations-dealt":
      return j.log.dealt(entry.data.reshuffled);
    case "suspect-arrested":
      return inDock ? null : j.log.arrested(who);
    default:
      entry satisfies Entry<KindsBeside<Schemas["JaccuseEntryKind"]>>;
      return undefined;
  }
}
