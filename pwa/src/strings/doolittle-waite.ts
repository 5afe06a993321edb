import type { Schemas } from "../api/types";
import { count, list, money, number, percent, sentences, shortMoney, signed } from "./format";

type Card = Schemas["DoolittleWaiteCard"];
type Kind = Card["kind"];

const kinds = { fact: "Fact", law: "Law", jury: "Jury", client: "Client", damages: "Damages" };

const withMinus = (text: string) => text.replace("-", "−");
const modifier = (value: number) => withMinus(signed(value));

function cardValue({ kind, value }: Card, dollars: (amount: number) => string): string {
  if (value === null) return "";
  if (kind === "client") return dollars(value);
  return kind === "damages" ? `${value < 0 ? "−" : "+"}${dollars(Math.abs(value))}` : modifier(value);
}

const cardName = (card: Card) => `${kinds[card.kind]} ${cardValue(card, money)}`.trim();
const caseName = (merit: number, damages: number) => `Merit ${number(merit)}, ${money(damages)}`;
const few = (names: string[]) => (names.length > 3 ? count(names.length, "player") : list(names));

export const d = sentences({
  kinds,
  term: (value: number) => (value ? modifier(value) : "+0"),
  comesTo: (value: number) => `= ${withMinus(number(value))}`,
  cardName,
  cardFace: (card: Card) => cardValue(card, shortMoney),
  secretCard: (card: Card) => `${cardName(card)}, face down`,
  faceDown: "A face-down card",

  caseOf: (nth: number, all: number) => `Case ${number(nth)} of ${number(all)}`,
  verdictIn: (nth: number) => `The verdict in Case ${number(nth)}`,
  merit: "Merit",
  meritOf: (merit: number) => `Merit ${number(merit)}`,
  damages: "Damages",
  stages: ["Round 1", "Round 2", "Round 3", "Trial"],
  defendant: "Defendant",
  plaintiffs: "Plaintiffs",
  defends: (name: string) => `${name} defends`,
  standings: "Standings",
  unranked: "–",
  has: (cash: number) => `Has ${money(cash)}`,

  offerNumber: (nth: number, final: boolean) => (final ? "Final offer" : `Offer ${number(nth)} of 3`),
  overdue: (name: string) => `${name} is out of time`,
  outOfTime: "Out of time",
  toAnswer: "To answer",
  asks: (amount: number) => `Asks ${money(amount)}`,
  settled: (amount: number) => `Settled, ${money(amount)}`,
  soFar: (merit: number, chance: number) => `Merit ${withMinus(number(merit))} so far, ${percent(chance)}`,
  lawSoFar: "Losing on Law so far",

  yourCards: "Your cards",
  hiddenHint: "Only you see the dashed cards. They turn from the left.",
  clientWants: (amount: number) => `Your client demands at least ${money(amount)}.`,
  clientSaysNo: "Your client says no",
  counsel: "Counsel",
  counselOn: (name: string) => `Counsel on ${name}`,
  advice: (chance: number, award: number) => `${percent(chance)} to win, worth ${money(award)}`,
  lookAt: (name: string) => `Look at ${name}’s cards`,
  enterFor: (name: string) => `Enter ${name}’s cards`,
  cardsOf: (name: string) => `${name}’s face-up cards`,
  takeBack: (card: Card) => `Take back ${cardName(card)}`,
  handFull: "All three are in. Tap one to take it back.",
  otherAmount: "Other",
  otherOf: (kind: Kind) => `Other ${kinds[kind]} card`,
  between: (low: number, high: number) => withMinus(`${money(low)} to ${money(high)}`),
  useCard: (card: Card) => `Add ${cardName(card)}`,

  deal: (nth: number) => `Deal Case ${number(nth)}`,
  caseCard: "The Case card",
  caseName,
  caseNeeded: "Enter Merit and Damages",
  makeOffer: "Make an offer",
  offerFor: (name: string) => `${name}’s offer`,
  offer: (amount: number) => `Offer ${money(amount)}`,
  finalOffer: (amount: number) => `Final offer ${money(amount)}`,
  demandOf: (name: string, amount: number) => `${name} asks ${money(amount)}`,
  answerOf: (name: string) => `${name}’s answer`,
  answerUnseen: (name: string) => `${name} answers in private`,
  accept: (amount: number) => `Accept ${money(amount)}`,
  reject: "Reject",
  counter: "Demand more",
  counteroffer: "Counteroffer",
  atLeast: (amount: number) => `At least ${money(amount)}`,
  moreThan: (amount: number) => `More than ${money(amount)}`,
  demand: (amount: number) => `Demand ${money(amount)}`,
  settlement: "Settlement",
  anotherAmount: "Another amount",
  settles: (name: string, amount: number) => `${name} settles for ${money(amount)}`,
  settlesFor: (amount: number) => `settles for ${money(amount)}`,
  endRound: (round: number) => `End round ${number(round)}`,
  goToTrial: "Go to trial",
  sureToEndRound: (round: number) => ({
    title: `End round ${number(round)}?`,
    text: "Everyone still in the Case has a card turned face up. Undo can’t make the table forget it.",
    yes: "Turn the cards",
  }),
  sureOfTrial: {
    title: "Go to trial?",
    text: "The negotiation ends, and every hand still in the Case is turned face up. Undo can’t make the table forget them.",
    yes: "Turn up the hands",
  },
  doubt: {
    line: (damages: number) => `Far more than the Case’s ${money(damages)}`,
    title: (amount: number) => `${money(amount)}?`,
    text: (damages: number) =>
      `This Case’s Damages are ${money(damages)}. The pad counts in thousands, so 200 is $200,000.`,
    yes: "Use that amount",
    no: "Change it",
  },

  enterCards: "Enter the cards",
  justResult: "Just the result",
  resultTitle: "The trial’s result",
  winsToggle: (name: string) => `${name} wins`,
  winsByJury: (name: string) => `${name} wins by the Jury card`,
  byTheCards: (name: string, wins: boolean) => `${name} ${wins ? "wins" : "loses"} on the cards`,
  changeAward: (name: string, amount: number) => `Change ${name}’s ${money(amount)}`,
  awardOf: (name: string) => `${name}’s award`,
  award: (amount: number) => `Award ${money(amount)}`,
  recordWins: (names: string[]) => (names.length ? `Pay ${few(names)}` : "The defense wins"),
  totals: "Tap your total, or roll here",
  total: (total: number) => `Total ${number(total)}`,
  roll: "Roll",
  hearVerdict: "Hear the verdict",
  sum: { merit: "Case", defense: "Def.", own: "Own", adjusted: "Merit" },
  sumSpoken: (merit: number, defense: number, own: number, adjusted: number) =>
    `Case Merit ${number(merit)}, the Defendant’s cards ${modifier(defense)}, own cards ${modifier(own)}: Merit ${withMinus(number(adjusted))}`,
  ways: (ways: number, rolls: number) => `${number(ways)} of ${number(rolls)}`,
  atStake: (amount: number) => `${money(amount)} at stake`,
  cardsToCome: "Cards still to come",
  byJury: "Jury card: an\u00a0automatic\u00a0win",
  byLaw: (law: number) => `Law totals ${modifier(law)}: an\u00a0automatic\u00a0loss`,
  wins: (amount: number) => `Wins ${money(amount)}`,
  loses: "Loses",
  verdict: "The verdict",
  rolled: "The dice show",
  noDice: "Decided by the cards",
  atTheTable: "Decided at the table",

  highlights: "For the record",
  biggestAward: "Biggest award",
  biggestSettlement: "Biggest settlement",
  longestShot: "Longest shot",
  toughest: "Toughest defense",
  payout: (names: string[], what: string) => `${few(names)}, ${what}`,
  conceded: (names: string[], amount: number) => `${few(names)}, ${money(amount)} a Case`,
  bySettling: (claims: number) => `${count(claims, "claim")} settled`,
  atTrial: (claims: number, won: number) => `${number(claims)} tried, ${number(won)} won`,
  onAverage: (amount: number) => `${money(amount)} a claim`,
  cardsLeft: (cases: number, defendant: number, plaintiff: number) =>
    `In the decks: ${number(cases)} Case, ${number(defendant)} Defendant and ${number(plaintiff)} Plaintiff cards.`,

  said: {
    nextDefendant: (name: string, nth: number) => `${name} defends Case ${number(nth)}`,
    dealt: (nth: number, merit: number, damages: number) => `Case ${number(nth)}: ${caseName(merit, damages)}`,
    offered: (name: string, amount: number, final: boolean) =>
      `${name} ${final ? "makes a final offer of" : "offers"} ${money(amount)}`,
    countered: (name: string, amount: number) => `${name} demands ${money(amount)}`,
    rejected: (name: string, amount: number) => `${name} rejects ${money(amount)}`,
    overdue: (name: string) => `The table is waiting for ${name}’s answer`,
    dropped: (name: string) => `${name}’s claim is dropped`,
    roundEnded: (round: number) => `Round ${number(round)} ends`,
    shows: (name: string, cards: Card[]) => `${name} shows ${cards.length ? list(cards.map(cardName)) : "no cards"}`,
    trial: "The Case goes to trial",
    jury: "A Jury card sends the Case to trial",
    rolled: (total: number) => `The dice show ${number(total)}`,
    wins: (name: string, award: number) => `${name} wins ${money(award)}`,
    loses: (name: string, onLaw: boolean) => `${name}’s claim fails${onLaw ? " on Law" : ""}`,
    allSettled: "No claim is left",
    cardsDecide: "The cards decide the trial",
    resumed: "With no Jury card, the negotiation goes on",
    reversed: (corrected: boolean) => `The Clerk ${corrected ? "corrects" : "reverses"} a payment`,
    givesBack: (name: string, amount: number) => `${name} gives back ${money(amount)}`,
    reopened: (name: string) => `${name} is suing again`,
  },
});
