import { isolate, money, number, percent } from "./format";

export type Remark = { kind: string; data: Record<string, unknown> };

/** A remark's data, ready to go into a sentence. Each kind has only some of these. */
type Facts = {
  amount: string;
  stake: string;
  chance: string;
  rival: string;
  card: string;
  round: string;
  caseNumber: string;
  type: string;
  side: string;
  temperament: string;
};
type Words = (facts: Facts) => string | string[];

const tenders: Record<string, (facts: Facts) => string[]> = {
  generous: ({ amount }) => [`My heart goes out. ${amount}.`, `It’s only the court’s money: ${amount}.`],
  measured: ({ amount }) => [`On balance, ${amount}.`, `Having weighed the matter: ${amount}.`],
  thrifty: ({ amount }) => [`${amount}, and keep the receipt.`, `In my day ${amount} bought a house.`],
  moody: ({ amount }) => [`Today I feel like ${amount}.`, `${amount}. Don’t ask me again after lunch.`],
};

/** Said aloud with a move. */
const lines: Record<string, Words> = {
  inspects: () => ["Nobody leave the room.", "I have seen enough.", "One more thing, if I may…"],
  "sends-across": ({ side }) => [`The trail leads across, and to the ${side}.`, `Across and ${side}, I think.`],
  "has-alibi": ({ type }) => [`That ${type}? I have an alibi.`, `Accuse away. That ${type} won’t stick.`],
  pleads: ({ type }) => [`I’m too young for prison! That ${type} isn’t mine.`, "Let’s not do anything hasty."],
  protests: ({ type }) => [`I’ve never seen that ${type} in my life.`, `Somebody planted this ${type} on me.`],
  points: ({ rival, type }) => [`Has anyone asked ${rival} about that ${type}?`, `${rival} looks rather pale.`],
  muses: () => ["Curious. Very curious.", "I was in the library all evening."],

  deals: () => ["Who is suing me today?", "Let’s see what I’m supposed to have done."],
  "rolls-for-trial": () => ["I have every faith in justice. Pass the dice.", "The defense rests, and rolls."],
  "meets-demand": ({ rival }) => [`Very well, ${rival}. We admit nothing.`, `Take it, ${rival}, and never call again.`],
  "offers-nothing": () => ["My client offers its best wishes.", "Not a cent."],
  "offers-last": ({ amount }) => [`${amount}. Take it or leave it.`, `${amount}, and I’m reaching for my coat.`],
  offers: ({ amount }) => [`${amount}, purely to save us all the parking.`, `Would ${amount} make this go away?`],
  settles: ({ amount }) => [`${amount} will ease the pain.`, "It was never about the money. We’ll take it."],
  rejects: ({ amount }) => [`${amount}? My letterhead costs more.`, "We’ll take our chances."],
  demands: ({ amount }) => [`Make it ${amount}.`, `${amount}, and we all go to lunch.`],

  "asks-jury": ({ amount }) => [`Members of the jury, I ask a mere ${amount}.`, `Justice has a price: ${amount}.`],
  tenders: (facts) => tenders[facts.temperament]?.(facts) ?? `${facts.amount}.`,
  concurs: ({ amount }) => [`${amount} it is.`, `I can live with ${amount}.`],
  appeals: () => ["I’ll take this higher!", "With the greatest respect to the jury: I appeal."],
  "takes-award": ({ amount }) => [`${amount} will do.`, "I thank the jury."],
  "takes-nothing": () => ["You can’t win them all.", "I shall bill the client anyway."],
  sues: ({ rival }) => [`Nothing personal, ${rival}.`, `${rival}, you’ve been served.`],
  "plays-card": ({ card }) => `I’ve been saving this: “${card}”.`,
  advances: () => ["Onward and upward.", "I’ll be needing a larger office."],
  "re-enters": () => ["Under new management.", "New name, same stationery."],
};

const inRound = (words: (facts: Facts) => string) => (facts: Facts) => `Round ${facts.round}: ${words(facts)}`;
const inCase = (words: (facts: Facts) => string) => (facts: Facts) => `Case ${facts.caseNumber}: ${words(facts)}`;
const faceUp = ({ chance, stake }: Facts) => `On the face-up cards, my chance of ${stake} was ${chance}.`;

/** Given once the game is over. */
const reasons: Record<string, Words> = {
  "last-card": inRound(() => "I had only one card left."),
  hunch: inRound(() => "I played a hunch."),
  "held-evidence": inRound(() => "I had evidence in front of me, and made the choice that put me least at risk."),
  "rival-exposed": inRound(({ rival }) => `nothing could stick to me, and ${rival} was the most exposed.`),
  "safest-card": inRound(() => "nothing could stick to anyone, so I thought of the next round."),

  "cheaper-than-trial": inCase(({ amount }) => `I went up to ${amount}, because a trial looked dearer.`),
  "bluffed-low": inCase(({ amount }) => `offering ${amount} was a bluff. I was more worried than I let on.`),
  "tested-nerve": inCase(({ amount }) => `I offered ${amount} to see who would blink.`),
  "sure-money": inCase((facts) => `I preferred a sure ${facts.amount} to a trial. ${faceUp(facts)}`),
  "held-out": inCase((facts) => `${facts.amount} wasn’t enough. ${faceUp(facts)}`),
  "bluffed-high": inCase((facts) => `my answer to ${facts.amount} was a bluff. ${faceUp(facts)}`),

  "aimed-high": ({ amount }) => `I asked for ${amount}, because juries come down from whatever they hear.`,
  "by-nature": ({ amount, rival, temperament }) => `I gave ${rival} ${amount}. I’m a ${temperament} juror.`,
  "doubted-demand": ({ amount, rival }) => `I gave ${rival} only ${amount}, because the demand was outrageous.`,
  "checked-leader": ({ amount, rival }) => `I held ${rival} to ${amount}, for being in the lead.`,
  "helped-straggler": ({ amount, rival }) => `I stretched to ${amount}, because ${rival} was behind.`,
  "repaid-miser": ({ amount, rival }) => `I gave ${rival} ${amount}, which is how ${rival} treats others.`,
  "went-along": ({ amount, rival }) => `I went along with ${amount} for ${rival}, so that the jury could agree.`,
  "knew-the-book": ({ amount }) => `I appealed from ${amount}, because we had all heard that case’s verdict before.`,
  "book-looked-better": ({ amount }) => `I appealed from ${amount}, because the book looked the better bet.`,
  "felt-slighted": ({ amount }) => `I appealed because ${amount} was an insult.`,
  "kept-award": ({ amount }) => `I took ${amount} rather than pay for an appeal.`,
  "only-defendant": ({ rival }) => `I sued ${rival}, as nobody else could be sued.`,
  "hurt-most": ({ rival }) => `I sued ${rival}, whose loss would help me most.`,
  "sued-on-a-whim": ({ rival }) => `I sued ${rival} on a whim.`,
};

/** A computer's line or reason. Pass the same `variety` on every phone, such as the move's number. */
export function remarkWords({ kind, data }: Remark, nameOf: (seat: number) => string, variety = 0): string {
  const figure = (name: string) => Number(data[name] ?? 0);
  const words = (lines[kind] ?? reasons[kind])?.({
    amount: money(figure("amount")),
    stake: money(figure("stake")),
    chance: percent(figure("percent") / 100),
    rival: data.rival === undefined ? "" : isolate(nameOf(figure("rival"))),
    card: isolate(String(data.card)),
    round: number(figure("round")),
    caseNumber: number(figure("case_number")),
    type: String(data.type),
    side: String(data.side),
    temperament: String(data.temperament),
  });
  return (Array.isArray(words) ? words[variety % words.length] : words) ?? "";
}
