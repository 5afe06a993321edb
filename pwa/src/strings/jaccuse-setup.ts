import { count, list, number, sentences } from "./format";

export const s = sentences({
  majority: "A vote is carried by",
  majorities: { "over-half": "Over half", plurality: "The most cards" },
  clock: "Voting clock",
  noClock: "Off",
  seconds: (seconds: number) => `${number(seconds)} s`,
  clockHint: "At zero, a card is played at random for whoever hasn’t chosen.",

  own: "Our own suspects and evidence",
  ownHint: {
    app: "Instead of the Hotel Bellevue, which is model-written fiction.",
    box: "Shows each player’s sheet, and sets the sizes of the piles.",
  },
  /** The names in the server's own mystery. */
  cast: [
    "Odile Larkspur",
    "Major Fenwick Tull",
    "Dr. Ilse Marrowby",
    "Gaspard Quenelle",
    "Madame Zenobia",
    "Pip Valcourt",
  ],
  whoPlaysWhom: "Who plays whom",
  byLot: "By lot",
  seat: (seat: number) => `Seat ${number(seat + 1)}`,
  plays: (name: string) => `${name} plays`,
  pickHint: "Pick in seat order. The rest draw lots.",

  scene: "The crime (optional)",
  piles: { motive: "Motives", opportunity: "Opportunities", weapon: "Weapons" },
  pilesHint: "One card to a line. For a story at the ending, add it after a bar: A hoe | It had been wiped.",
  tally: (have: number, least: number, most: number, what: string) =>
    `${count(have, what)}: this table needs ${number(least)} to ${number(most)}.`,
  card: "card",
  suspect: "suspect",
  suspectNumber: (place: number) => `Suspect ${number(place + 1)}`,
  name: "Name",
  role: "Role (optional)",
  exoneratedFrom: (kind: string) => `Exonerated from the ${kind}`,
  pickCard: "Pick a card",
  addSuspect: "Add a suspect",
  removeSuspect: (place: number) => `Remove suspect ${number(place + 1)}`,
  removeWarning: (who: string) => ({
    title: `Remove ${who}?`,
    text: "What you entered on this suspect’s sheet will be gone.",
    yes: "Remove the suspect",
  }),

  ownName: "Our mystery",
  summary: (suspects: number, cards: number) => `${count(suspects, "suspect")}, ${count(cards, "card")}`,
  sceneLine: (scene: string) => `The crime: ${scene}`,
  cardLine: (pile: string, name: string, story: string) => `${pile}: ${name}${story && ` | ${story}`}`,
  suspectLine: (name: string, role: string, cards: string[]) =>
    `${name}${role && `, ${role}`}${cards.length ? `: exonerated from ${list(cards)}` : ""}`,
  picksLine: (names: string[]) => `Picked: ${list(names)}`,
  faults: {
    nothing: "Enter your suspects and evidence, or switch “Our own suspects and evidence” off.",
    fewSuspects: (have: number, least: number) =>
      `Your mystery has ${count(have, "suspect")}, and needs at least ${number(least)}.`,
    fewCards: (have: number, least: number) =>
      `Your mystery has ${count(have, "card")} of evidence, and needs at least ${number(least)}.`,
    manyCards: (have: number, most: number) =>
      `Your mystery has ${count(have, "card")} of evidence, and can hold at most ${number(most)}.`,
    namelessCard: (pile: string) => `A line under ${pile} has a story but no name before its bar.`,
    longName: (start: string, pile: string, most: number) =>
      `“${start}…” under ${pile} is longer than ${number(most)} letters. A story goes after a bar.`,
    longStory: (card: string, most: number) => `The story of “${card}” is longer than ${number(most)} letters.`,
    cardTwice: (card: string, pile: string) => `“${card}” is under ${pile} twice.`,
    namelessSuspect: (place: number) => `Suspect ${number(place + 1)} needs a name.`,
    suspectTwice: (name: string) => `Two suspects are called “${name}”.`,
    notExonerated: (who: string, kind: string) => `Pick the ${kind} that ${who} is exonerated from.`,
    manyExonerated: (card: string, most: number) =>
      `At most ${number(most)} suspects can be exonerated from “${card}”, or it might never harden.`,
  },
});
