import { count, list, number, sentences } from "./format";

type Kind = "motive" | "opportunity" | "weapon";

const types = { motive: "Motive", opportunity: "Opportunity", weapon: "Weapon" };
const cards = { left: "Left", right: "Right", across: "Across", jaccuse: "J’Accuse" };
const quoted = (kind: Kind, name?: string | null) => (name ? `${kind} “${name}”` : kind);
const titled = (kind: Kind, name?: string | null) => (name ? `${types[kind]} “${name}”` : types[kind]);

export const j = sentences({
  types,
  cards,
  titled,
  typeList: (kinds: Kind[]) => list(kinds.map((kind) => types[kind])),
  round: (round: number) => `Round ${number(round)}`,
  inspector: "Inspector",
  inspects: (name: string) => `${name} is the Inspector`,
  youInspect: "You are the Inspector",
  theTable: "The suspects, clockwise",
  pile: (kind: Kind, left: number) => `${types[kind]} pile: ${count(left, "card")}`,
  danger: "1 from arrest",
  arrestOn: (kinds: Kind[]) => `One more hard card means arrest: ${kinds.join(" or ")}`,
  suspectedCard: (kind: Kind, name: string | null) => `Suspected: ${quoted(kind, name)}`,
  hardCards: (kinds: Kind[]) => (kinds.length ? `Hard evidence: ${list(kinds)}` : "No hard evidence"),
  hasChosen: "Has chosen",
  choosing: "Still choosing",
  inPlay: "Suspected evidence",
  usedUp: "None left",
  hasAlibi: "Alibi: won’t stick",
  waitingFor: (names: string[]) => `Waiting for ${list(names)}`,
  offline: (name: string) => `${name} (offline)`,

  hard: "Hard evidence",
  alibis: "Exonerated from",
  nothing: "None",
  holds: (hand: number, spent: number) =>
    `Holds ${count(hand, "investigation card")}, and has spent ${count(spent, "suspicion card")}.`,
  yourInvestigations: "Your investigation cards",

  theVote: "The vote",
  inspectorsCard: "The Inspector’s card",
  countVotes: "Split vote? Count the cards",
  countTitle: "Count the cards",
  countHint: (left: number) => `Tap each card that was played: ${number(left)} to go`,
  takeOneBack: "Take one back",
  pickTypes: "Now the Inspector’s card",
  nothingHappens: "No such evidence is left: next round",
  passTo: (names: string[]) => `Pass to ${list(names)}`,
  pinOn: (names: string[]) => `Pin on ${list(names)}`,
  arrest: (names: string[]) => `Arrest ${list(names)}`,
  endsGame: "This ends the game",
  arrestWarning: (names: string[]) => ({
    title: "End the game?",
    text: `This evidence is enough to arrest ${list(names)}, and that ends the game.`,
    yes: "Make the arrest",
  }),
  exonerated: (name: string) => `${name} is exonerated`,
  ifItIs: (card: string) => `If it is “${card}”`,
  anyExonerated: "Someone is exonerated",
  whoExonerated: "Who is exonerated?",
  exoneratedOf: (name: string, kind: Kind) => `${name}, from the ${kind}`,
  record: "Record the accusation",
  sides: { left: "Across, on the left", right: "Across, on the right" },
  pickSide: (name: string) => `Two seats are across. ${name} picks.`,
  whoRecords: (name: string) => `Play your cards. ${name} or the Clerk records the round.`,

  onTheTable: "On the table",
  give: (kind: Kind, name: string) => `New ${kind} to ${name}`,
  underPile: (kind: Kind) => `${types[kind]} under its pile`,
  ranOut: (kind: Kind) => `The ${kind} pile is empty`,
  takeBack: (names: string[]) => `${list(names)}: take back your suspicion cards`,
  deal: {
    "from-pile": "Deal three investigation cards each",
    "with-discards": "Deal three investigation cards each: the pile, then the shuffled discards",
  },

  playSuspicion: "Play a suspicion card, face down",
  playInvestigation: "Play an investigation card, face down",
  spent: "Spent",
  spentCard: (card: keyof typeof cards) => `${cards[card]}: spent`,
  youPlayed: (card: string) => `You played ${card}.`,
  passPhone: "Pass the phone to choose",
  byClock: "played by the clock",
  result: (card: keyof typeof cards, noMajority: boolean) =>
    card === "jaccuse" ? `${noMajority ? "No majority: " : ""}J’Accuse!` : `The vote is ${cards[card]}`,

  caseAgainst: (name: string) => `The case against ${name}`,
  stamp: "Arrested",
  grounds: {
    "all-three-types": "A motive, an opportunity and a weapon.",
    "five-cards": "Five pieces of hard evidence are no coincidence.",
    closest: "The inquiry closed early, and nobody looked guiltier.",
  },
  // Model-written fiction, for cards that have no story of their own.
  proofs: {
    motive: ["The accused had every reason.", "And a second reason besides.", "The grudges keep coming."],
    opportunity: ["The accused had the chance.", "The second alibi was no better.", "Nor was the next."],
    weapon: ["The accused had the means.", "There was a spare, too.", "It was quite a collection."],
  },
  unsolved: "No evidence stuck to anyone. The case goes unsolved.",
  figures: (rounds: number, accusations: number, deadlocks: number) =>
    `${count(rounds, "round")}, ${count(accusations, "accusation")}${deadlocks ? `, ${number(deadlocks)} by a split vote` : ""}`,
  honours: {
    slipperiest: ["Slipperiest", (times: number) => `${count(times, "card")} dodged`],
    best_alibi: ["Best alibi", (times: number) => count(times, "exoneration")],
    sharpest_inspector: ["Sharpest Inspector", (times: number) => `${count(times, "card")} pinned`],
    loudest_accuser: ["Loudest accuser", (times: number) => count(times, "J’Accuse card")],
  } as const,
  spotless: "Spotless",
  released: "Free to go",

  log: {
    seated: (name: string, character: string) => `${name} plays ${character}`,
    opened: (round: number, name: string) => `Round ${number(round)}: ${name} is the Inspector`,
    restarted: (round: number, name: string) => `Round ${number(round)} starts again, with ${name} as the Inspector`,
    voted: (name: string) => `${name} has voted`,
    investigated: (name: string) => `${name} puts a card under the stand`,
    atRandom: (names: string[]) => `The clock plays at random for ${list(names)}`,
    ballot: (name: string, card: keyof typeof cards) => `${name} ${cards[card]}`.trim(),
    ballots: (ballots: string[], result: string) => `Votes: ${ballots.join(", ")}. ${result}`,
    revealed: (name: string, kinds: Kind[]) => `${name}’s card shows ${list(kinds)}`,
    side: (name: string, side: string) => `${name} picks the ${side} side`,
    randomSide: (side: string) => `The clock picks the ${side} side at random`,
    moved: (card: string, name: string) => `${card} goes to ${name}`,
    hardened: (card: string, name: string) => `${card} sticks to ${name}`,
    exonerated: (name: string, kind: Kind, card: string | null) => `${name} is cleared of the ${quoted(kind, card)}`,
    entered: (kind: Kind, card: string | null, name: string) => `New ${quoted(kind, card)} to ${name}`,
    returned: (names: string[]) => `Suspicion cards return to ${list(names)}`,
    dealt: (reshuffled: boolean) =>
      `Everyone gets three investigation cards${reshuffled ? ", with the discards shuffled in" : ""}`,
    arrested: (name: string) => `${name} is arrested`,
  },
});
