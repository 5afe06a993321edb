import { number } from "./format";

export const e = {
  status: "Status",
  arrival: "Arrival: takes from the Mob",
  noArrival: "None",
  name: "Name",
  text: "Other text on the card",
  nameAndText: "Name and text (optional)",
  extras: "Arrival, name and text (optional)",
  places: ["Front", "Second", "Third", "Back"],
  role: "Role",
  addToRow: "Add to the row",
  setRow: "Line them up",
  openingRow: "Two Accusers and two Suspects. The app carries out any Arrival that you enter.",
  laterRow: "Enter the four who are waiting. Then tap their tokens over from the Mob.",

  deckSize: "Cards in the Prosecution’s deck",
  biasKinds: "Names of the six kinds of Bias",
  biasNames: ["Emotional", "Logical", "Evidential", "Bureaucratic", "Justice", "Moral"],
  biasKind: (place: number) => `Kind ${number(place)}`,
  own: "Use my own 20 witnesses",
  ownHint: "This phone keeps them for next time.",
  starter: "Otherwise the app deals the village of Gallowmere: model-written fiction, with no real people.",
  witness: (place: number) => `Witness ${number(place)}`,
  mix: (accusers: number, suspects: number) =>
    `Accusers: ${number(accusers)}. Suspects: ${number(suspects)}. A set needs at least two of each.`,
};
