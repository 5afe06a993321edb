import type { Schemas, Wording } from "../api/types";
import { s } from "./blind-justice";
import { list, money, number, sentences } from "./format";

/** An entry's seats as names: its `seat`, its `defendant`, and the two sides of a payment, where null is the court. */
export interface Names {
  who: string;
  other: string;
  payer: string | null;
  payee: string | null;
}

type Paid = Wording<"transfer", Names>["transfer"];
type WordedElsewhere = "landed" | "nobody-to-sue" | "demanded" | "case-passed";
type Kinds =
  Exclude<Schemas["BlindJusticeEntryKind"], WordedElsewhere> | "payment-reversed" | "book-opened" | "book-copied";

const pays = ({ payer, payee, amount }: Names & { amount: number }) =>
  `${s.pays(payer ?? "The court", payee)} ${money(amount)}`;
const awardOf = (amount: number) => (amount ? money(amount) : "nothing");

/** By a transfer's reason. Each stands alone, because a statement shows nothing else. */
export const payments = sentences<Record<string, Paid>>({
  transfer: (facts) => pays(facts) + (facts.note ? ` (${facts.note})` : ""),
  stake: ({ payee, amount }) => `${payee} gets a ${money(amount)} stake`,
  "jury-award": ({ payee, amount }) => `${payee} accepts the jury’s ${money(amount)}`,
  "appeal-cost": ({ payer, amount }) => `${payer} pays ${money(amount)} to appeal`,
  "book-award": ({ payee, amount }) => `The book gives ${payee} ${money(amount)}`,
  "appeal-refund": ({ amount }) => `The ${money(amount)} fee is refunded`,
  settlement: (facts) => `${pays(facts)} to settle`,
  chance: pays,
  bankruptcy: ({ payer, payee, amount }) => `${payer}’s last ${money(amount)} goes to ${payee ?? "the court"}`,
  "firm-closed": ({ payer, amount }) => `${payer}’s ${money(amount)} goes to the court`,
  reversal: ({ payer, payee, amount }) =>
    `${money(amount)} goes back from ${payer ?? "the court"} to ${payee ?? "the court"}`,
});

export const events = sentences<Wording<Kinds, Names>>({
  "first-turn": ({ who }) => `${who} goes first`,
  "turn-moved": ({ who }) => `The turn goes to ${who}`,
  "turn-ended": ({ who }) => `${who} moves on`,
  "extra-turn": ({ who }) => `${who} goes again`,
  "die-rolled": ({ who, die }) => `${who} rolls ${number(die)}`,
  recess: ({ who }) => `${who} is on Recess`,
  "case-opened": (facts) =>
    `${facts.who} takes ${facts.title ? `“${facts.title}”` : facts.case ? `case ${facts.case}` : "a jury case"}`,
  "case-corrected": (facts) => `The case is ${facts.case}, not ${facts.was}`,
  "jury-started": () => s.juryOut,
  tendered: ({ who, amount }) => s.tenders(who, amount),
  verdict: ({ who, award, decided_by }) =>
    decided_by === "silence"
      ? s.decidedBy.silence
      : `${decided_by === "lowest" ? "Time is up. " : ""}The jury awards ${who} ${awardOf(award)}`,
  "verdict-accepted": ({ who, award }) => (award ? null : `${who} accepts a verdict for the defense`),
  appealed: ({ who, cost }) => (cost ? null : `${who} appeals for free`),
  "appeal-decided": ({ won, award }) =>
    won ? "Appeal won" : award ? "Appeal lost" : "Appeal lost: the book finds for the defense",
  "book-learned": (facts) => `Case ${facts.case} is noted`,
  "book-opened": () => "The Clerk opens the Verdict Book on the verdicts that were accepted",
  "book-copied": () => "The Clerk takes a copy of the Verdict Book",
  "looked-up": (facts) => `Case ${facts.case} is looked up: the book gives ${awardOf(facts.award)}`,
  settlement: ({ who, other, die, won }) =>
    `${who} sues ${other} and rolls ${number(die)}${won ? "" : ", so nothing is owed"}`,
  "chance-drawn": ({ who, title }) => `${who} draws ${title ? `“${title}”` : "a Chance card"}`,
  "chance-deck-empty": () => "Every Chance card is being held, so none is drawn",
  "payment-dropped": ({ amount }) => `A payment of ${money(amount)} is dropped, because one side is bankrupt`,
  "card-kept": ({ who, card }) => `${who} keeps “${card}”`,
  "card-used": ({ who, card }) => `${who} plays “${card}”`,
  bankrupt: ({ who, cards }) => `${who} is bankrupt${cards.length ? `, and gives up ${list(cards)}` : ""}`,
  "re-entered": ({ who }) => `${who} starts a new firm`,
  "can-advance": ({ who, to }) => `${who} has the money for the ${s.courts[to]}`,
  advanced: ({ who, level }) => `${who} enters the ${s.courts[level]}`,
  demoted: ({ who }) => `${who} drops back to Recess in the District Court`,
  "firm-corrected": ({ who, level, on_recess }) =>
    `The Clerk puts ${who} ${list([
      ...(level ? [`in the ${s.courts[level]}`] : []),
      ...(on_recess === null ? [] : [on_recess ? "on Recess" : "off Recess"]),
    ])}`,
  "firm-closed": ({ who }) => `${who}’s firm closes`,
  "period-over": () => "The playing period is over",
  "case-named": (facts) => `It is case ${facts.case}${facts.title ? `, “${facts.title}”` : ""}`,
  "case-dropped": ({ who, award }) => (award ? s.unpaid(who, award) : `${who}’s case is left unfinished`),
  "payment-reversed": ({ instead }) => `The Clerk ${instead ? "corrects" : "reverses"} a payment`,
});
