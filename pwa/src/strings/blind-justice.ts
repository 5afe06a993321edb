import { plural, t } from "@lingui/core/macro";
import { list, minutesAndSeconds, money, number, shortMoney } from "./format";

const courts = { district: t`District Court`, superior: t`Superior Court`, supreme: t`Supreme Court` };

export const s = {
  courts,
  levels: { district: t`District`, superior: t`Superior`, supreme: t`Supreme` },
  firms: t`Firms`,
  move: (name: string | null) => (name === null ? t`Your move` : t`${name}’s move`),
  extraTurn: t`Extra turn`,
  turnInHand: t`Another turn follows`,
  toMove: t`To move`,
  attorney: t`Attorney`,
  recess: t`Recess`,
  bankrupt: t`Bankrupt`,
  immune: t`Immune`,
  canAdvance: t`Can advance`,
  cards: (amount: number) => plural(amount, { one: "# card", other: "# cards" }),
  toGo: (amount: number, from: string) =>
    from === "district"
      ? t`${{ amount: money(amount) }} short of the Superior Court`
      : t`${{ amount: money(amount) }} short of the Supreme Court`,
  threshold: shortMoney,
  decks: (level: string, cases: number, chance: number) =>
    plural(cases, {
      one: `${level}: # case, ${chance} Chance left`,
      other: `${level}: # cases, ${chance} Chance left`,
    }),
  timeUp: t`Time is up. This appeal ends the game.`,
  periodHeld: (ms: number) =>
    ms > 1000
      ? t`The playing period waits, with ${{ time: minutesAndSeconds(Math.ceil(ms / 1000)) }} left. It runs on from the next move.`
      : t`Time is up. The game ends again after the next move.`,
  rolls: (name: string) => t`${name} rolls`,
  doubt: {
    line: t`Very large: the pad counts thousands`,
    title: (amount: number) => t`${{ amount: money(amount) }}?`,
    text: t`That is far more than is usual here. The pad counts in thousands, so 16 is $16,000.`,
    yes: t`Use that amount`,
    no: t`Change it`,
  },

  juryCase: t`Jury case`,
  settlement: t`Settlement`,
  chance: t`Chance`,
  endTurn: t`End turn`,
  roll: t`Roll`,
  byNumber: t`Case no.`,
  openByNumber: t`Open a case by its number`,
  openCase: (label: string) => t`Open case ${label}`,
  enter: (from: string) => (from === "district" ? t`Enter the Superior Court` : t`Enter the Supreme Court`),
  fromArrow: t`From an entrance arrow`,
  fromArrowToWin: t`From an arrow. It wins the game.`,
  nobodyToSue: t`Nobody can be sued`,
  reEnter: t`Start a new firm on Recess`,
  playCard: (name: string) => t`Play “${name}”`,

  caseNumber: t`Case number`,
  caseName: (label: string) => t`Case ${label}`,
  letters: t`ABC`,
  pleads: (name: string) => t`${name} pleads for the plaintiff`,
  pleadHint: t`Read the card aloud and make it sing. Keep the Appeal Cost to yourself.`,
  attorneyOnly: t`For the attorney only`,
  claim: t`Claim`,
  appealCost: t`Appeal Cost`,
  showCard: (name: string) => t`Show ${name} the card`,
  startJury: (seconds: number) => (seconds === 60 ? t`Start the minute` : t`Start the jury’s ${seconds} s`),
  jury: t`The jury`,
  juryOut: t`The jury is out`,
  thinking: t`No figure yet`,
  defense: t`For the defense`,
  ifTimeEnds: (amount: number) =>
    amount ? t`If time ends now: ${{ amount: money(amount) }}` : t`If time ends now: no award`,
  yourFigure: t`Give your figure`,
  figureOf: (name: string) => t`${name}’s figure`,
  tender: (amount: number | null) => (amount === null ? t`Tender` : t`Tender ${{ amount: money(amount) }}`),
  tenders: (name: string, amount: number) =>
    amount ? t`${name} tenders ${{ amount: money(amount) }}` : t`${name} finds for the defense`,
  agree: (amount: number) => t`Agree to ${{ amount: money(amount) }}`,
  enterAward: t`Enter the award`,
  changeAward: t`Change the award`,
  juryAward: t`The jury’s award`,
  award: (amount: number | null) =>
    amount === null ? t({ context: "verb", message: "Award" }) : t`Award ${{ amount: money(amount) }}`,
  accepts: (name: string, amount: number | null) =>
    amount === null ? t`${name} accepts` : t`${name} accepts ${{ amount: money(amount) }}`,
  askAward: t`Time is up. What did the jury say?`,
  decidedBy: {
    unanimous: t`The jury is unanimous`,
    lowest: t`Time is up: the lowest figure stands`,
    silence: t`Time is up, and no figure was entered`,
    spoken: t`The jury has spoken`,
  },
  decides: (name: string) => t`${name} may accept or appeal`,
  accept: (amount: number) => (amount ? t`Accept ${{ amount: money(amount) }}` : t`Accept no award`),
  appeal: t`Appeal`,
  appealFor: (cost: number) => (cost ? t`Appeal for ${{ cost: money(cost) }}` : t`Appeal for free`),
  payAndAppeal: (cost: number | null) =>
    cost === null ? t`Pay and appeal` : t`Pay ${{ cost: money(cost) }} and appeal`,
  atBookCost: t`Appeal at the book’s cost`,
  sureToAppeal: t`Appeal?`,
  appealOpensBook: t`An appeal gives up the jury’s award, and shows everyone the book’s figure.`,
  openBook: t`Open the book`,
  hasOnly: (cash: number) => t`The firm has only ${{ cash: money(cash) }}`,
  namesake: (label: string, level: "district" | "superior") =>
    t`The app knows a case ${label} from the ${{ court: courts[level] }}, but two decks can share a number. If this is another case, enter its figure, and both are kept.`,
  sameCase: t`It’s the same case`,
  cantAfford: t`The firm can’t afford to appeal.`,
  demotes: t`Paying for this appeal sends the firm back to the District Court.`,
  demotesAbove: (amount: number) =>
    t`A cost over ${{ amount: money(amount) }} sends the firm back to the District Court.`,
  next: t`Next`,
  noNumber: t`Skip the number`,
  addNumber: t`Add the case number`,
  numberTeaches: t`With its number, the app finds a verdict that it knows, and learns one that it doesn’t.`,
  onAppeal: t`On appeal`,
  openTheBook: t`Look the case up in the printed Verdict Book.`,
  enterBookFigure: t`Enter the book’s figure`,
  bookFigure: t`The Verdict Book’s figure`,
  bookGives: (amount: number | null) =>
    amount === null ? t`The book gives` : t`The book gives ${{ amount: money(amount) }}`,

  pans: { jury: t`Jury`, book: t`Book` },
  appealWon: (name: string) => t`${name} wins the appeal`,
  appealLost: (name: string) => t`${name} loses the appeal`,
  gain: (gain: number) => {
    const amount = money(Math.abs(gain));
    return gain > 0 ? t`${amount} better off` : gain < 0 ? t`${amount} worse off` : t`No better off, no worse`;
  },
  versus: (plaintiff: string, defendant: string) => t`${plaintiff} v. ${defendant}`,
  suitWon: (amount: number, die: number) => `${money(amount)} × ${number(die)}`,
  suitLost: t`An odd roll: nothing is owed`,
  paidOnly: (name: string, paid: number) => t`${name} can pay only ${{ paid: money(paid) }}`,
  chanceFor: (name: string) => t`Chance · ${name}`,
  verdictBook: t`Verdict Book`,
  lookUp: t`Look up a verdict`,
  lookUpCase: (label: string) => t`Read out case ${label}`,
  sealed: t`It is sealed until its appeal is paid for.`,
  lookUpHint: t`Every phone shows it, and the journal notes it.`,

  whoIsSued: t`Who is sued?`,
  onTheSpace: t`Figure on the space`,
  theDie: t`What did the die show?`,
  rollForMe: t`Roll for me`,
  direction: t`The card says`,
  directions: { collect: t`Collect`, pay: t`Pay` },
  otherSide: { collect: t`From`, pay: t`To` },
  everyone: t`Everyone`,
  collectOrPay: (pays: boolean, amount: number | null) => {
    if (amount === null) return pays ? t`Pay` : t`Collect`;
    return pays ? t`Pay ${{ amount: money(amount) }}` : t`Collect ${{ amount: money(amount) }}`;
  },
  noMoney: t`No money moves`,
  andAnother: t`And another`,
  clearPayments: t`Clear these payments`,
  again: t`Go again`,
  keepCard: t`Keep the card`,
  cardName: t`Name for the card`,
  someCard: t`Chance card`,

  courtPays: (name: string, amount: number | null) =>
    amount === null ? t`The court pays ${name}` : t`The court pays ${name} ${{ amount: money(amount) }}`,
  paysWhom: (name: string) => t`Or ${name} pays`,
  youPay: t`Pay`,
  pay: (name: string, amount: number | null) =>
    amount === null ? t`Pay ${name}` : t`Pay ${name} ${{ amount: money(amount) }}`,
  pays: (payer: string, payee: string | null) =>
    payee === null ? t`${payer} pays the court` : t`${payer} pays ${payee}`,
  cantPay: (name: string, amount: number) => t`${name} can’t pay ${{ amount: money(amount) }}`,
  bankruptcy: (name: string, cash: number, creditor: string | null) =>
    creditor === null
      ? t`If it is a debt, the firm is bankrupt: ${name}’s ${{ cash: money(cash) }} and any cards go to the court, and its next turn is spent starting again.`
      : t`If it is a debt, the firm is bankrupt: ${name}’s ${{ cash: money(cash) }} and any cards go to ${creditor}, and its next turn is spent starting again.`,
  declareBankruptcy: t`Declare bankruptcy`,
  appealFirst: t`Too much to pay. Finish the appeal first.`,
  nothingToPayWith: t`The firm has no money. If it owes any, the Clerk enters the debt.`,
  districtOnly: (amount: number) => t`With less than ${{ amount: money(amount) }}, a firm is in the District Court.`,
  statement: t`Statement`,
  correct: t({ comment: "A button: put a firm’s place right.", message: "Correct" }),
  correctFirm: (name: string) => t`Match ${name} to the board`,
  court: t`Court`,
  onRecess: t`On Recess`,
  giveTurn: t`Move now`,
  use: t({ comment: "A button: play a card that was kept.", message: "Play" }),

  standings: t`Standings`,
  endings: {
    "supreme-court": t`By reaching the Supreme Court`,
    "time-up": t`Most cash when time ran out`,
    "ended-early": t`Most cash when the game was ended`,
  } as Record<string, string>,
  feats: {
    biggest_awards: t`Biggest award`,
    best_appeals: t`Best appeal`,
    biggest_settlements: t`Biggest settlement`,
    stingiest_jurors: t`Stingiest juror (mean)`,
  },
  holders: (names: string[]) => list(names),
  unpaid: (name: string, award: number) =>
    t`${name} hadn’t accepted the jury’s ${{ award: money(award) }}, so it isn’t paid`,
  totals: (trials: number, byTrial: number, suits: number, bySuit: number) =>
    t`${plural(trials, { one: "# trial", other: "# trials" })} paid ${{ byTrial: money(byTrial) }}; ${plural(suits, { one: "# settlement", other: "# settlements" })} paid ${{ bySuit: money(bySuit) }}.`,
  appealTotals: (won: number, appeals: number) => t`Appeals won: ${won} of ${appeals}.`,

  untitled: t`Untitled book`,
};
