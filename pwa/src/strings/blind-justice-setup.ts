import { number, sentences } from "./format";

/** For the options, which a game in play doesn't load. */
export const s = sentences({
  verdictBook: "Verdict Book",
  teams: "Teams",
  teamsHint: "Our way for up to 40 people. Name firms instead of players. Everyone joins one from their own phone.",
  juryTime: "Jury time",
  seconds: (seconds: number) => `${number(seconds)} s`,
  period: "Playing period",
  minutes: (minutes: number) => (minutes ? `${number(minutes)} min` : "None"),
  printedBook: "The printed one",
  starterBook: "Starter book",
  untitled: "Untitled book",
  otherBook: "The book chosen before",
  deletedBook: "A deleted book",
  bookDeleted: "The Verdict Book that was chosen has been deleted. Choose another.",
  bookHints: {
    box: "With a book in the app, an appeal needs only the case’s number.",
    app: "The starter book’s cases are model-written fiction.",
  },
  manageBooks: "Import or edit books from the home screen, under Verdict Book.",
});
