import { count, number } from "./format";

export const s = {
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
  kept: "This phone keeps what you enter for next time.",
};
