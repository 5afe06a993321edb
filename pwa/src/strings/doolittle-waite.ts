import { plural, t } from "@lingui/core/macro";
import type { Schemas } from "../api/types";
import { list, money, number, percent, shortMoney, signed } from "./format";

type Card = Schemas["DoolittleWaiteCard"];
type Kind = Card["kind"];

const kinds = { fact: t`Fact`, law: t`Law`, jury: t`Jury`, client: t`Client`, damages: t`Damages` };

const withMinus = (text: string) => text.replace("-", "−");
const modifier = (value: number) => withMinus(signed(value));

function cardValue({ kind, value }: Card, dollars: (amount: number) => string): string {
  if (value === null) return "";
  if (kind === "client") return dollars(value);
  return kind === "damages" ? `${value < 0 ? "−" : "+"}${dollars(Math.abs(value))}` : modifier(value);
}

const cardName = (card: Card) => `${kinds[card.kind]} ${cardValue(card, money)}`.trim();
const caseName = (merit: number, damages: number) => t`Merit ${merit}, ${{ damages: money(damages) }}`;
const few = (names: string[]) =>
  names.length > 3 ? plural({ count: names.length }, { one: "# player", other: "# players" }) : list(names);

export const d = {
  kinds,
  term: (value: number) => (value ? modifier(value) : "+0"),
  comesTo: (value: number) => `= ${withMinus(number(value))}`,
  cardName,
  cardFace: (card: Card) => cardValue(card, shortMoney),
  secretCard: (card: Card) => t`${{ card: cardName(card) }}, face down`,
  faceDown: t`A face-down card`,

  caseOf: (nth: number, all: number) => t`Case ${nth} of ${all}`,
  verdictIn: (nth: number) => t`The verdict in Case ${nth}`,
  merit: t`Merit`,
  meritOf: (merit: number) => t`Merit ${merit}`,
  damages: t`Damages`,
  stages: [t`Round 1`, t`Round 2`, t`Round 3`, t`Trial`],
  defendant: t`Defendant`,
  plaintiffs: t`Plaintiffs`,
  defends: (name: string) => t`${name} defends`,
  standings: t`Standings`,
  unranked: "–",
  has: (cash: number) => t`Has ${{ cash: money(cash) }}`,

  offerNumber: (nth: number, final: boolean) => (final ? t`Final offer` : t`Offer ${nth} of 3`),
  overdue: (name: string) => t`${name} is out of time`,
  outOfTime: t`Out of time`,
  toAnswer: t`To answer`,
  asks: (amount: number) => t`Asks ${{ amount: money(amount) }}`,
  settled: (amount: number) => t`Settled, ${{ amount: money(amount) }}`,
  soFar: (merit: number, chance: number) =>
    t`Merit ${{ merit: withMinus(number(merit)) }} so far, ${{ chance: percent(chance) }}`,
  lawSoFar: t`Losing on Law so far`,

  yourCards: t`Your cards`,
  hiddenHint: t`Only you see the dashed cards. They turn from the left.`,
  clientWants: (amount: number) => t`Your client demands at least ${{ amount: money(amount) }}.`,
  clientSaysNo: t`Your client says no`,
  counsel: t`Counsel`,
  counselOn: (name: string) => t`Counsel on ${name}`,
  advice: (chance: number, award: number) => t`${{ chance: percent(chance) }} to win, worth ${{ award: money(award) }}`,
  lookAt: (name: string) => t`Look at ${name}’s cards`,
  enterFor: (name: string) => t`Enter ${name}’s cards`,
  cardsOf: (name: string) => t`${name}’s face-up cards`,
  takeBack: (card: Card) => t`Take back ${{ card: cardName(card) }}`,
  handFull: t`All three are in. Tap one to take it back.`,
  otherAmount: t`Other`,
  otherOf: (kind: Kind) => t`Other ${{ kind: kinds[kind] }} card`,
  between: (low: number, high: number) => withMinus(t`${{ low: money(low) }} to ${{ high: money(high) }}`),
  useCard: (card: Card) => t`Add ${{ card: cardName(card) }}`,

  deal: (nth: number) => t`Deal Case ${nth}`,
  caseCard: t`The Case card`,
  caseName,
  caseNeeded: t`Enter Merit and Damages`,
  makeOffer: t`Make an offer`,
  offerFor: (name: string) => t`${name}’s offer`,
  offer: (amount: number) => t`Offer ${{ amount: money(amount) }}`,
  finalOffer: (amount: number) => t`Final offer ${{ amount: money(amount) }}`,
  demandOf: (name: string, amount: number) => t`${name} asks ${{ amount: money(amount) }}`,
  answerOf: (name: string) => t`${name}’s answer`,
  answerUnseen: (name: string) => t`${name} answers in private`,
  accept: (amount: number) => t`Accept ${{ amount: money(amount) }}`,
  reject: t`Reject`,
  counter: t`Demand more`,
  counteroffer: t`Counteroffer`,
  atLeast: (amount: number) => t`At least ${{ amount: money(amount) }}`,
  moreThan: (amount: number) => t`More than ${{ amount: money(amount) }}`,
  demand: (amount: number) => t`Demand ${{ amount: money(amount) }}`,
  settlement: t`Settlement`,
  anotherAmount: t`Another amount`,
  settles: (name: string, amount: number) => t`${name} settles for ${{ amount: money(amount) }}`,
  settlesFor: (amount: number) =>
    t({ comment: "Follows a player’s name, on a button.", message: `settles for ${{ amount: money(amount) }}` }),
  endRound: (round: number) => t`End round ${round}`,
  goToTrial: t`Go to trial`,
  sureToEndRound: (round: number) => ({
    title: t`End round ${round}?`,
    text: t`Everyone still in the Case has a card turned face up. Undo can’t make the table forget it.`,
    yes: t`Turn the cards`,
  }),
  sureOfTrial: {
    title: t`Go to trial?`,
    text: t`The negotiation ends, and every hand still in the Case is turned face up. Undo can’t make the table forget them.`,
    yes: t`Turn up the hands`,
  },
  doubt: {
    line: (damages: number) => t`Far more than the Case’s ${{ damages: money(damages) }}`,
    title: (amount: number) => t`${{ amount: money(amount) }}?`,
    text: (damages: number) =>
      t`This Case’s Damages are ${{ damages: money(damages) }}. The pad counts in thousands, so 200 is $200,000.`,
    yes: t`Use that amount`,
    no: t`Change it`,
  },

  enterCards: t`Enter the cards`,
  justResult: t`Just the result`,
  resultTitle: t`The trial’s result`,
  winsToggle: (name: string) => t`${name} wins`,
  winsByJury: (name: string) => t`${name} wins by the Jury card`,
  byTheCards: (name: string, wins: boolean) => (wins ? t`${name} wins on the cards` : t`${name} loses on the cards`),
  changeAward: (name: string, amount: number) => t`Change ${name}’s ${{ amount: money(amount) }}`,
  awardOf: (name: string) => t`${name}’s award`,
  award: (amount: number) => t`Award ${{ amount: money(amount) }}`,
  recordWins: (names: string[]) => (names.length ? t`Pay ${{ names: few(names) }}` : t`The defense wins`),
  totals: t`Tap your total, or roll here`,
  total: (total: number) => t`Total ${total}`,
  roll: t`Roll`,
  hearVerdict: t`Hear the verdict`,
  sum: {
    merit: t`Case`,
    defense: t({ comment: "Short for the Defendant’s cards, over a narrow column.", message: "Def." }),
    own: t`Own`,
    adjusted: t`Merit`,
  },
  sumSpoken: (merit: number, defense: number, own: number, adjusted: number) =>
    t`Case Merit ${merit}, the Defendant’s cards ${{ defense: modifier(defense) }}, own cards ${{ own: modifier(own) }}: Merit ${{ adjusted: withMinus(number(adjusted)) }}`,
  ways: (ways: number, rolls: number) => t`${ways} of ${rolls}`,
  atStake: (amount: number) => t`${{ amount: money(amount) }} at stake`,
  cardsToCome: t`Cards still to come`,
  byJury: t`Jury card: an\u00a0automatic\u00a0win`,
  byLaw: (law: number) => t`Law totals ${{ law: modifier(law) }}: an\u00a0automatic\u00a0loss`,
  wins: (amount: number) => t`Wins ${{ amount: money(amount) }}`,
  loses: t`Loses`,
  verdict: t`The verdict`,
  rolled: t`The dice show`,
  noDice: t`Decided by the cards`,
  atTheTable: t`Decided at the table`,

  highlights: t`For the record`,
  biggestAward: t`Biggest award`,
  biggestSettlement: t`Biggest settlement`,
  longestShot: t`Longest shot`,
  toughest: t`Toughest defense`,
  payout: (names: string[], what: string) => t`${{ names: few(names) }}, ${what}`,
  conceded: (names: string[], amount: number) => t`${{ names: few(names) }}, ${{ amount: money(amount) }} a Case`,
  bySettling: (claims: number) => plural(claims, { one: "# claim settled", other: "# claims settled" }),
  atTrial: (claims: number, won: number) => t`${claims} tried, ${won} won`,
  onAverage: (amount: number) => t`${{ amount: money(amount) }} a claim`,
  cardsLeft: (cases: number, defendant: number, plaintiff: number) =>
    t`In the decks: ${cases} Case, ${defendant} Defendant and ${plaintiff} Plaintiff cards.`,

  said: {
    nextDefendant: (name: string, nth: number) => t`${name} defends Case ${nth}`,
    dealt: (nth: number, merit: number, damages: number) =>
      t`Case ${nth}: Merit ${merit}, ${{ damages: money(damages) }}`,
    offered: (name: string, amount: number, final: boolean) =>
      final
        ? t`${name} makes a final offer of ${{ amount: money(amount) }}`
        : t`${name} offers ${{ amount: money(amount) }}`,
    countered: (name: string, amount: number) => t`${name} demands ${{ amount: money(amount) }}`,
    rejected: (name: string, amount: number) => t`${name} rejects ${{ amount: money(amount) }}`,
    overdue: (name: string) => t`The table is waiting for ${name}’s answer`,
    dropped: (name: string) => t`${name}’s claim is dropped`,
    roundEnded: (round: number) => t`Round ${round} ends`,
    shows: (name: string, cards: Card[]) =>
      cards.length ? t`${name} shows ${{ cards: list(cards.map(cardName)) }}` : t`${name} shows no cards`,
    trial: t`The Case goes to trial`,
    jury: t`A Jury card sends the Case to trial`,
    rolled: (total: number) => t`The dice show ${total}`,
    wins: (name: string, award: number) => t`${name} wins ${{ award: money(award) }}`,
    loses: (name: string, onLaw: boolean) => (onLaw ? t`${name}’s claim fails on Law` : t`${name}’s claim fails`),
    allSettled: t`No claim is left`,
    cardsDecide: t`The cards decide the trial`,
    resumed: t`With no Jury card, the negotiation goes on`,
    reversed: (corrected: boolean) => (corrected ? t`The Clerk corrects a payment` : t`The Clerk reverses a payment`),
    givesBack: (name: string, amount: number) => t`${name} gives back ${{ amount: money(amount) }}`,
    reopened: (name: string) => t`${name} is suing again`,
  },
};
