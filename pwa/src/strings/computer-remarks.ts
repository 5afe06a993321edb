import { t } from "@lingui/core/macro";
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
  type: "motive" | "opportunity" | "weapon";
  side: string;
  temperament: string;
};
type Words = (facts: Facts) => string | string[];

const tenders: Record<string, (facts: Facts) => string[]> = {
  generous: ({ amount }) => [t`My heart goes out. ${amount}.`, t`It’s only the court’s money: ${amount}.`],
  measured: ({ amount }) => [t`On balance, ${amount}.`, t`Having weighed the matter: ${amount}.`],
  thrifty: ({ amount }) => [t`${amount}, and keep the receipt.`, t`In my day ${amount} bought a house.`],
  moody: ({ amount }) => [t`Today I feel like ${amount}.`, t`${amount}. Don’t ask me again after lunch.`],
};

/** Said aloud with a move. */
const lines: Record<string, Words> = {
  inspects: () => [t`Nobody leave the room.`, t`I have seen enough.`, t`One more thing, if I may…`],
  "sends-across": ({ side }) =>
    side === "left"
      ? [t`The trail leads across, and to the left.`, t`Across and left, I think.`]
      : [t`The trail leads across, and to the right.`, t`Across and right, I think.`],
  "has-alibi": ({ type }) =>
    ({
      motive: [t`That motive? I have an alibi.`, t`Accuse away. That motive won’t stick.`],
      opportunity: [t`That opportunity? I have an alibi.`, t`Accuse away. That opportunity won’t stick.`],
      weapon: [t`That weapon? I have an alibi.`, t`Accuse away. That weapon won’t stick.`],
    })[type],
  pleads: ({ type }) => [
    {
      motive: t`I’m too young for prison! That motive isn’t mine.`,
      opportunity: t`I’m too young for prison! That opportunity isn’t mine.`,
      weapon: t`I’m too young for prison! That weapon isn’t mine.`,
    }[type],
    t`Let’s not do anything hasty.`,
  ],
  protests: ({ type }) =>
    ({
      motive: [t`I’ve never seen that motive in my life.`, t`Somebody planted this motive on me.`],
      opportunity: [t`I’ve never seen that opportunity in my life.`, t`Somebody planted this opportunity on me.`],
      weapon: [t`I’ve never seen that weapon in my life.`, t`Somebody planted this weapon on me.`],
    })[type],
  points: ({ rival, type }) => [
    {
      motive: t`Has anyone asked ${rival} about that motive?`,
      opportunity: t`Has anyone asked ${rival} about that opportunity?`,
      weapon: t`Has anyone asked ${rival} about that weapon?`,
    }[type],
    t`${rival} looks rather pale.`,
  ],
  muses: () => [t`Curious. Very curious.`, t`I was in the library all evening.`],

  deals: () => [t`Who is suing me today?`, t`Let’s see what I’m supposed to have done.`],
  "rolls-for-trial": () => [t`I have every faith in justice. Pass the dice.`, t`The defense rests, and rolls.`],
  "meets-demand": ({ rival }) => [
    t`Very well, ${rival}. We admit nothing.`,
    t`Take it, ${rival}, and never call again.`,
  ],
  "offers-nothing": () => [t`My client offers its best wishes.`, t`Not a cent.`],
  "offers-last": ({ amount }) => [t`${amount}. Take it or leave it.`, t`${amount}, and I’m reaching for my coat.`],
  offers: ({ amount }) => [t`${amount}, purely to save us all the parking.`, t`Would ${amount} make this go away?`],
  settles: ({ amount }) => [t`${amount} will ease the pain.`, t`It was never about the money. We’ll take it.`],
  rejects: ({ amount }) => [t`${amount}? My letterhead costs more.`, t`We’ll take our chances.`],
  demands: ({ amount }) => [t`Make it ${amount}.`, t`${amount}, and we all go to lunch.`],

  "asks-jury": ({ amount }) => [t`Members of the jury, I ask a mere ${amount}.`, t`Justice has a price: ${amount}.`],
  tenders: (facts) => tenders[facts.temperament]?.(facts) ?? `${facts.amount}.`,
  concurs: ({ amount }) => [t`${amount} it is.`, t`I can live with ${amount}.`],
  appeals: () => [t`I’ll take this higher!`, t`With the greatest respect to the jury: I appeal.`],
  "takes-award": ({ amount }) => [t`${amount} will do.`, t`I thank the jury.`],
  "takes-nothing": () => [t`You can’t win them all.`, t`I shall bill the client anyway.`],
  sues: ({ rival }) => [t`Nothing personal, ${rival}.`, t`${rival}, you’ve been served.`],
  "plays-card": ({ card }) => t`I’ve been saving this: “${card}”.`,
  advances: () => [t`Onward and upward.`, t`I’ll be needing a larger office.`],
  "re-enters": () => [t`Under new management.`, t`New name, same stationery.`],
};

/** Given once the game is over. */
const reasons: Record<string, Words> = {
  "last-card": ({ round }) => t`Round ${round}: I had only one card left.`,
  hunch: ({ round }) => t`Round ${round}: I played a hunch.`,
  "held-evidence": ({ round }) =>
    t`Round ${round}: I had evidence in front of me, and made the choice that put me least at risk.`,
  "rival-exposed": ({ round, rival }) =>
    t`Round ${round}: nothing could stick to me, and ${rival} was the most exposed.`,
  "safest-card": ({ round }) => t`Round ${round}: nothing could stick to anyone, so I thought of the next round.`,

  "cheaper-than-trial": ({ caseNumber, amount }) =>
    t`Case ${caseNumber}: I went up to ${amount}, because a trial looked dearer.`,
  "bluffed-low": ({ caseNumber, amount }) =>
    t`Case ${caseNumber}: offering ${amount} was a bluff. I was more worried than I let on.`,
  "tested-nerve": ({ caseNumber, amount }) => t`Case ${caseNumber}: I offered ${amount} to see who would blink.`,
  "sure-money": ({ caseNumber, amount, stake, chance }) =>
    t`Case ${caseNumber}: I preferred a sure ${amount} to a trial. On the face-up cards, my chance of ${stake} was ${chance}.`,
  "held-out": ({ caseNumber, amount, stake, chance }) =>
    t`Case ${caseNumber}: ${amount} wasn’t enough. On the face-up cards, my chance of ${stake} was ${chance}.`,
  "bluffed-high": ({ caseNumber, amount, stake, chance }) =>
    t`Case ${caseNumber}: my answer to ${amount} was a bluff. On the face-up cards, my chance of ${stake} was ${chance}.`,

  "aimed-high": ({ amount }) => t`I asked for ${amount}, because juries come down from whatever they hear.`,
  "by-nature": ({ amount, rival, temperament }) =>
    ({
      generous: t`I gave ${rival} ${amount}. I’m a generous juror.`,
      measured: t`I gave ${rival} ${amount}. I’m a measured juror.`,
      thrifty: t`I gave ${rival} ${amount}. I’m a thrifty juror.`,
      moody: t`I gave ${rival} ${amount}. I’m a moody juror.`,
    })[temperament] ?? "",
  "doubted-demand": ({ amount, rival }) => t`I gave ${rival} only ${amount}, because the demand was outrageous.`,
  "checked-leader": ({ amount, rival }) => t`I held ${rival} to ${amount}, for being in the lead.`,
  "helped-straggler": ({ amount, rival }) => t`I stretched to ${amount}, because ${rival} was behind.`,
  "repaid-miser": ({ amount, rival }) => t`I gave ${rival} ${amount}, which is how ${rival} treats others.`,
  "went-along": ({ amount, rival }) => t`I went along with ${amount} for ${rival}, so that the jury could agree.`,
  "knew-the-book": ({ amount }) => t`I appealed from ${amount}, because we had all heard that case’s verdict before.`,
  "book-looked-better": ({ amount }) => t`I appealed from ${amount}, because the book looked the better bet.`,
  "felt-slighted": ({ amount }) => t`I appealed because ${amount} was an insult.`,
  "kept-award": ({ amount }) => t`I took ${amount} rather than pay for an appeal.`,
  "only-defendant": ({ rival }) => t`I sued ${rival}, as nobody else could be sued.`,
  "hurt-most": ({ rival }) => t`I sued ${rival}, whose loss would help me most.`,
  "sued-on-a-whim": ({ rival }) => t`I sued ${rival} on a whim.`,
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
    type: data.type as Facts["type"],
    side: String(data.side),
    temperament: String(data.temperament),
  });
  return (Array.isArray(words) ? words[variety % words.length] : words) ?? "";
}
