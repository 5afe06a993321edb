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
  deckHint: "Go through your deck and tap each card. This phone keeps it for next time.",
  deckSize: (cards: number, inBox: number) => `${count(cards, "card")} entered. A full box has ${number(inBox)}.`,
  deckFull: "A deck can’t hold any more.",
  addCase: (card: string) => `Add ${card}`,
  useOurs: "Use the app’s deck",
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
