import { count, number } from "./format";

/** For the options, the deck editor and the calculator, which a game in play doesn't load. */
export const s = {
  casesEach: "Turns to defend",
  answerClock: "Remind a slow Plaintiff after",
  never: "Never",
  seconds: (seconds: number) => `${number(seconds)} s`,
  counsel: "Counsel",
  counselHint: "Each player privately sees their exact odds at trial",
  decks: "Decks",
  deckNames: { cases: "Case deck", defendant: "Defendant deck", plaintiff: "Plaintiff deck" },
  ourDeck: "The app’s own. Tap to enter yours",
  yourDeck: (cards: number) => `Yours, ${count(cards, "card")}`,
  deckHint: "Go through your deck and tap each card.",
  deckSize: (cards: number, inBox: number) => `${count(cards, "card")} entered. A full box has ${number(inBox)}.`,
  deckFull: "A deck can’t hold any more.",
  addCase: (card: string) => `Add ${card}`,
  setAside: (cards: number) => `The app’s own. Yours is kept, with ${count(cards, "card")}`,
  useYours: "Deal from this deck",
  useYoursHint: "Switch it off to play with the app’s. Yours is kept.",
  emptyDeck: "Empty this deck",
  emptyWarning: (cards: number) => ({
    title: "Empty this deck?",
    text: `You would have to enter its ${count(cards, "card")} again.`,
    yes: "Empty it",
  }),
  ownName: "Our decks",
  deckSummary: (deck: string, cards: number) => `${deck}, ${count(cards, "card")}`,
  deckLine: (deck: string, card: string, copies: number) => `${deck}: ${number(copies)} × ${card}`,
  tooFewCards: (deck: string, cards: number, least: number) =>
    `Your ${deck} has ${count(cards, "card")}, and needs at least ${number(least)}.`,
  tooFewForTable: (players: number, cards: number, least: number) =>
    `${count(players, "player")} need ${number(least)} Plaintiff cards, and your deck has ${number(cards)}.`,
  done: "Done",

  changeCase: "Change the Case card",
  plaintiff: (nth: number) => `Plaintiff ${number(nth)}`,
  addPlaintiff: "Add a Plaintiff",
  clear: "Clear the cards",
  again: "Back to the odds",
  tryAgain: "Try again",
  noOdds: "The server works out the odds, and it didn’t answer.",
  calculatorHint: "Tap a hand to enter its cards",
};
