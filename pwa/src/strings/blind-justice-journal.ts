import { t } from "@lingui/core/macro";
import type { Schemas, Wording } from "../api/types";
import { s } from "./blind-justice";
import { isolate, list, money } from "./format";
import { t as shell } from "./shell";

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

const party = (name: string | null) => name ?? shell.court;
const pays = ({ payer, payee, amount }: Names & { amount: number }) => shell.pays(payer, payee, amount);

function corrections(who: string, level: keyof typeof s.courts | null, onRecess: boolean | null): string {
  if (!level) return onRecess ? t`The Clerk puts ${who} on Recess` : t`The Clerk puts ${who} off Recess`;
  const court = s.courts[level];
  if (onRecess === null) return t`The Clerk puts ${who} in the ${court}`;
  return onRecess
    ? t`The Clerk puts ${who} in the ${court} and on Recess`
    : t`The Clerk puts ${who} in the ${court} and off Recess`;
}

/** By a transfer's reason. Each stands alone, because a statement shows nothing else. */
export const payments: Record<string, Paid> = {
  transfer: (facts) => (facts.note ? `${pays(facts)} (${isolate(facts.note)})` : pays(facts)),
  stake: ({ payee, amount }) => t`${{ payee: party(payee) }} gets a ${{ amount: money(amount) }} stake`,
  "jury-award": ({ payee, amount }) => t`${{ payee: party(payee) }} accepts the jury’s ${{ amount: money(amount) }}`,
  "appeal-cost": ({ payer, amount }) => t`${{ payer: party(payer) }} pays ${{ amount: money(amount) }} to appeal`,
  "book-award": ({ payee, amount }) => t`The book gives ${{ payee: party(payee) }} ${{ amount: money(amount) }}`,
  "appeal-refund": ({ amount }) => t`The ${{ amount: money(amount) }} fee is refunded`,
  settlement: ({ payer, payee, amount }) =>
    t`${{ payer: party(payer) }} pays ${{ payee: party(payee) }} ${{ amount: money(amount) }} to settle`,
  chance: pays,
  bankruptcy: ({ payer, payee, amount }) =>
    payee === null
      ? t`${{ payer: party(payer) }}’s last ${{ amount: money(amount) }} goes to the court`
      : t`${{ payer: party(payer) }}’s last ${{ amount: money(amount) }} goes to ${payee}`,
  "firm-closed": ({ payer, amount }) => t`${{ payer: party(payer) }}’s ${{ amount: money(amount) }} goes to the court`,
  reversal: ({ payer, payee, amount }) => {
    if (payer === null) return t`${{ amount: money(amount) }} goes back from the court to ${{ payee: party(payee) }}`;
    return payee === null
      ? t`${{ amount: money(amount) }} goes back from ${payer} to the court`
      : t`${{ amount: money(amount) }} goes back from ${payer} to ${payee}`;
  },
};

export const events: Wording<Kinds, Names> = {
  "first-turn": ({ who }) => t`${who} goes first`,
  "turn-moved": ({ who }) => t`The turn goes to ${who}`,
  "turn-ended": ({ who }) => t`${who} moves on`,
  "extra-turn": ({ who }) => t`${who} goes again`,
  "die-rolled": ({ who, die }) => t`${who} rolls ${die}`,
  recess: ({ who }) => t`${who} is on Recess`,
  "case-opened": ({ who, title, case: label }) =>
    title ? t`${who} takes “${title}”` : label ? t`${who} takes case ${label}` : t`${who} takes a jury case`,
  "case-corrected": (facts) => t`The case is ${{ label: facts.case }}, not ${{ was: facts.was }}`,
  "jury-started": () => s.juryOut,
  tendered: ({ who, amount }) => s.tenders(who, amount),
  verdict: ({ who, award, decided_by }) => {
    if (decided_by === "silence") return s.decidedBy.silence;
    if (decided_by === "lowest")
      return award
        ? t`Time is up. The jury awards ${who} ${{ award: money(award) }}`
        : t`Time is up. The jury awards ${who} nothing`;
    return award ? t`The jury awards ${who} ${{ award: money(award) }}` : t`The jury awards ${who} nothing`;
  },
  "verdict-accepted": ({ who, award }) => (award ? null : t`${who} accepts a verdict for the defense`),
  appealed: ({ who, cost }) => (cost ? null : t`${who} appeals for free`),
  "appeal-decided": ({ won, award }) =>
    won ? t`Appeal won` : award ? t`Appeal lost` : t`Appeal lost: the book finds for the defense`,
  "book-learned": (facts) => t`Case ${{ label: facts.case }} is noted`,
  "book-opened": () => t`The Clerk opens the Verdict Book on the verdicts that were accepted`,
  "book-copied": () => t`The Clerk takes a copy of the Verdict Book`,
  "looked-up": ({ case: label, award }) =>
    award
      ? t`Case ${label} is looked up: the book gives ${{ award: money(award) }}`
      : t`Case ${label} is looked up: the book gives nothing`,
  settlement: ({ who, other, die, won }) =>
    won ? t`${who} sues ${other} and rolls ${die}` : t`${who} sues ${other} and rolls ${die}, so nothing is owed`,
  "chance-drawn": ({ who, title }) => (title ? t`${who} draws “${title}”` : t`${who} draws a Chance card`),
  "chance-deck-empty": () => t`Every Chance card is being held, so none is drawn`,
  "payment-dropped": ({ amount }) =>
    t`A payment of ${{ amount: money(amount) }} is dropped, because one side is bankrupt`,
  "card-kept": ({ who, card }) => t`${who} keeps “${card}”`,
  "card-used": ({ who, card }) => t`${who} plays “${card}”`,
  bankrupt: ({ who, cards }) =>
    cards.length ? t`${who} is bankrupt, and gives up ${{ cards: list(cards) }}` : t`${who} is bankrupt`,
  "re-entered": ({ who }) => t`${who} starts a new firm`,
  "can-advance": ({ who, to }) =>
    to === "superior" ? t`${who} has the money for the Superior Court` : t`${who} has the money for the Supreme Court`,
  advanced: ({ who, level }) =>
    level === "superior" ? t`${who} enters the Superior Court` : t`${who} enters the Supreme Court`,
  demoted: ({ who }) => t`${who} drops back to Recess in the District Court`,
  "firm-corrected": ({ who, level, on_recess }) => corrections(who, level, on_recess),
  "firm-closed": ({ who }) => t`${who}’s firm closes`,
  "period-over": () => t`The playing period is over`,
  "case-named": (facts) => {
    const [label, title] = [facts.case ?? "", facts.title];
    return title ? t`It is case ${label}, “${title}”` : t`It is case ${label}`;
  },
  "case-dropped": ({ who, award }) => (award ? s.unpaid(who, award) : t`${who}’s case is left unfinished`),
  "payment-reversed": ({ instead }) => (instead ? t`The Clerk corrects a payment` : t`The Clerk reverses a payment`),
};
