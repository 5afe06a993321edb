import { plural, t } from "@lingui/core/macro";
import { either, isolate, list } from "./format";

type Kind = "motive" | "opportunity" | "weapon";

const types = { motive: t`Motive`, opportunity: t`Opportunity`, weapon: t`Weapon` };
const inLists = {
  motive: t({ comment: "In a list, as in “Hard evidence: motive and weapon”.", message: "motive" }),
  opportunity: t`opportunity`,
  weapon: t`weapon`,
};
const listed = (kinds: Kind[]) => kinds.map((kind) => inLists[kind]);
const cards = { left: t`Left`, right: t`Right`, across: t`Across`, jaccuse: t`J’Accuse` };
const titled = (kind: Kind, name?: string | null) => (name ? t`${{ kind: types[kind] }} “${name}”` : types[kind]);

export const j = {
  types,
  cards,
  titled,
  typeList: (kinds: Kind[]) => list(kinds.map((kind) => types[kind])),
  round: (round: number) => t`Round ${round}`,
  inspector: t`Inspector`,
  inspects: (name: string) => t`${name} is the Inspector`,
  youInspect: t`You are the Inspector`,
  theTable: t`The suspects, clockwise`,
  pile: (kind: Kind, left: number) =>
    plural(left, { one: `${{ kind: types[kind] }} pile: # card`, other: `${{ kind: types[kind] }} pile: # cards` }),
  danger: t`1 from arrest`,
  arrestOn: (kinds: Kind[]) => t`One more hard card means arrest: ${{ kinds: either(listed(kinds)) }}`,
  suspectedCard: (kind: Kind, name: string | null) =>
    name ? t`Suspected: ${{ kind: inLists[kind] }} “${name}”` : t`Suspected: ${{ kind: inLists[kind] }}`,
  hardCards: (kinds: Kind[]) =>
    kinds.length ? t`Hard evidence: ${{ kinds: list(listed(kinds)) }}` : t`No hard evidence`,
  hasChosen: t`Has chosen`,
  choosing: t`Still choosing`,
  inPlay: t`Suspected evidence`,
  usedUp: t`None left`,
  hasAlibi: t`Alibi: won’t stick`,
  waitingFor: (names: string[]) => t`Waiting for ${{ names: list(names) }}`,
  offline: (name: string) => t`${name} (offline)`,

  hard: t`Hard evidence`,
  alibis: t`Exonerated from`,
  nothing: t`None`,
  holds: (hand: number, spent: number) =>
    t`Holds ${plural(hand, { one: "# investigation card", other: "# investigation cards" })}, and has spent ${plural(spent, { one: "# suspicion card", other: "# suspicion cards" })}.`,
  yourInvestigations: t`Your investigation cards`,

  theVote: t`The vote`,
  inspectorsCard: t`The Inspector’s card`,
  countVotes: t`Split vote? Count the cards`,
  countTitle: t`Count the cards`,
  countHint: (left: number) => t`Tap each card that was played: ${left} to go`,
  takeOneBack: t`Take one back`,
  pickTypes: t`Now the Inspector’s card`,
  nothingHappens: t`No such evidence is left: next round`,
  passTo: (names: string[]) => t`Pass to ${{ names: list(names) }}`,
  pinOn: (names: string[]) => t`Pin on ${{ names: list(names) }}`,
  arrest: (names: string[]) => t`Arrest ${{ names: list(names) }}`,
  endsGame: t`This ends the game`,
  arrestWarning: (names: string[]) => ({
    title: t`End the game?`,
    text: t`This evidence is enough to arrest ${{ names: list(names) }}, and that ends the game.`,
    yes: t`Make the arrest`,
  }),
  exonerated: (name: string) => t`${name} is exonerated`,
  ifItIs: (card: string) => t`If it is “${card}”`,
  anyExonerated: t`Someone is exonerated`,
  whoExonerated: t`Who is exonerated?`,
  exoneratedOf: (name: string, kind: Kind) =>
    ({
      motive: t`${name}, from the motive`,
      opportunity: t`${name}, from the opportunity`,
      weapon: t`${name}, from the weapon`,
    })[kind],
  record: t`Record the accusation`,
  sides: { left: t`Across, on the left`, right: t`Across, on the right` },
  pickSide: (name: string) => t`Two seats are across. ${name} picks.`,
  whoRecords: (name: string) => t`Play your cards. ${name} or the Clerk records the round.`,

  onTheTable: t`On the table`,
  give: (kind: Kind, name: string) =>
    ({
      motive: t`New motive to ${name}`,
      opportunity: t`New opportunity to ${name}`,
      weapon: t`New weapon to ${name}`,
    })[kind],
  underPile: (kind: Kind) =>
    ({
      motive: t`Motive under its pile`,
      opportunity: t`Opportunity under its pile`,
      weapon: t`Weapon under its pile`,
    })[kind],
  ranOut: (kind: Kind) =>
    ({
      motive: t`The motive pile is empty`,
      opportunity: t`The opportunity pile is empty`,
      weapon: t`The weapon pile is empty`,
    })[kind],
  takeBack: (names: string[]) =>
    plural(
      { count: names.length },
      {
        one: `${{ names: list(names) }}: take back your suspicion cards`,
        other: `${{ names: list(names) }}: take back your suspicion cards`,
      },
    ),
  deal: {
    "from-pile": t`Deal three investigation cards each`,
    "with-discards": t`Deal three investigation cards each: the pile, then the shuffled discards`,
  },

  playSuspicion: t`Play a suspicion card, face down`,
  playInvestigation: t`Play an investigation card, face down`,
  spent: t`Spent`,
  spentCard: (card: keyof typeof cards) => t`${{ card: cards[card] }}: spent`,
  youPlayed: (card: string) => t`You played ${card}.`,
  passPhone: t`Pass the phone to choose`,
  byClock: t`played by the clock`,
  result: (card: keyof typeof cards, noMajority: boolean) => {
    if (card !== "jaccuse") return t`The vote is ${{ card: cards[card] }}`;
    return noMajority ? t`No majority: J’Accuse!` : t`J’Accuse!`;
  },

  caseAgainst: (name: string) => t`The case against ${name}`,
  stamp: t`Arrested`,
  grounds: {
    "all-three-types": t`A motive, an opportunity and a weapon.`,
    "five-cards": t`Five pieces of hard evidence are no coincidence.`,
    closest: t`The inquiry closed early, and nobody looked guiltier.`,
  },
  // Model-written fiction, for cards that have no story of their own.
  proofs: {
    motive: [t`The accused had every reason.`, t`And a second reason besides.`, t`The grudges keep coming.`],
    opportunity: [t`The accused had the chance.`, t`The second alibi was no better.`, t`Nor was the next.`],
    weapon: [t`The accused had the means.`, t`There was a spare, too.`, t`It was quite a collection.`],
  },
  unsolved: t`No evidence stuck to anyone. The case goes unsolved.`,
  figures: (rounds: number, accusations: number, deadlocks: number) =>
    deadlocks
      ? t`${plural(rounds, { one: "# round", other: "# rounds" })}, ${plural(accusations, { one: "# accusation", other: "# accusations" })}, ${deadlocks} by a split vote`
      : t`${plural(rounds, { one: "# round", other: "# rounds" })}, ${plural(accusations, { one: "# accusation", other: "# accusations" })}`,
  honours: {
    slipperiest: [t`Slipperiest`, (times: number) => plural(times, { one: "# card dodged", other: "# cards dodged" })],
    best_alibi: [t`Best alibi`, (times: number) => plural(times, { one: "# exoneration", other: "# exonerations" })],
    sharpest_inspector: [
      t`Sharpest Inspector`,
      (times: number) => plural(times, { one: "# card pinned", other: "# cards pinned" }),
    ],
    loudest_accuser: [
      t`Loudest accuser`,
      (times: number) => plural(times, { one: "# J’Accuse card", other: "# J’Accuse cards" }),
    ],
  } as const,
  spotless: t`Spotless`,
  released: t`Free to go`,

  log: {
    seated: (name: string, character: string) => t`${name} plays ${character}`,
    opened: (round: number, name: string) => t`Round ${round}: ${name} is the Inspector`,
    restarted: (round: number, name: string) => t`Round ${round} starts again, with ${name} as the Inspector`,
    voted: (name: string) => t`${name} has voted`,
    investigated: (name: string) => t`${name} puts a card under the stand`,
    atRandom: (names: string[]) => t`The clock plays at random for ${{ names: list(names) }}`,
    ballot: (name: string, card: keyof typeof cards) => [isolate(name), cards[card]].join(" ").trim(),
    ballots: (ballots: string[], result: string) => t`Votes: ${{ ballots: ballots.join(", ") }}. ${result}`,
    revealed: (name: string, kinds: Kind[]) => t`${name}’s card shows ${{ kinds: list(listed(kinds)) }}`,
    side: (name: string, side: string) =>
      side === "left" ? t`${name} picks the left side` : t`${name} picks the right side`,
    randomSide: (side: string) =>
      side === "left" ? t`The clock picks the left side at random` : t`The clock picks the right side at random`,
    moved: (card: string, name: string) => t`${card} goes to ${name}`,
    hardened: (card: string, name: string) => t`${card} sticks to ${name}`,
    exonerated: (name: string, kind: Kind, card: string | null) =>
      ({
        motive: card ? t`${name} is cleared of the motive “${card}”` : t`${name} is cleared of the motive`,
        opportunity: card
          ? t`${name} is cleared of the opportunity “${card}”`
          : t`${name} is cleared of the opportunity`,
        weapon: card ? t`${name} is cleared of the weapon “${card}”` : t`${name} is cleared of the weapon`,
      })[kind],
    entered: (kind: Kind, card: string | null, name: string) =>
      ({
        motive: card ? t`New motive “${card}” to ${name}` : t`New motive to ${name}`,
        opportunity: card ? t`New opportunity “${card}” to ${name}` : t`New opportunity to ${name}`,
        weapon: card ? t`New weapon “${card}” to ${name}` : t`New weapon to ${name}`,
      })[kind],
    returned: (names: string[]) => t`Suspicion cards return to ${{ names: list(names) }}`,
    dealt: (reshuffled: boolean) =>
      reshuffled
        ? t`Everyone gets three investigation cards, with the discards shuffled in`
        : t`Everyone gets three investigation cards`,
    arrested: (name: string) => t`${name} is arrested`,
  },
};
