import { day, money, number, sentences } from "./format";

/** The printed result of a short game. */
export const r = sentences({
  heading: (at: number) => `Blind Justice, ${day(at)}`,
  cases: "The cases",
  asked: "Asked",
  jury: "Jury",
  book: "Book",
  onTheCard: "Card’s claim",
  unknown: "–",
  numbered: (place: number, title: string) => `${number(place)}. ${title}`,
  unnamed: "A jury case",
  pleadedBy: (name: string, ending: string) => `${name}: ${ending}`,
  endings: { accepted: "accepted", won: "appeal won", lost: "appeal lost", unfinished: "left unfinished" },
  corrected: (paid: number) => `The Clerk changed its payment to ${money(paid)}.`,
  noCases: "No case was tried.",
  addBook: "Add the book’s figures",
  print: "Print",
});
