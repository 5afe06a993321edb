import { plural, t } from "@lingui/core/macro";

/** For the options, the deck editor and the calculator, which a game in play doesn't load. */
export const s = {
  casesEach: t`Turns to defend`,
  answerClock: t`Remind a slow Plaintiff after`,
  never: t`Never`,
  seconds: (seconds: number) => t`${seconds} s`,
  counsel: t`Counsel`,
  counselHint: t`Each player privately sees their exact odds at trial`,
  decks: t`Decks`,
  deckNames: { cases: t`Case deck`, defendant: t`Defendant deck`, plaintiff: t`Plaintiff deck` },
  ourDeck: t`The app’s own. Tap to enter yours`,
  yourDeck: (cards: number) => plural(cards, { one: "Yours, # card", other: "Yours, # cards" }),
  deckHint: t`Go through your deck and tap each card.`,
  deckSize: (cards: number, inBox: number) =>
    plural(cards, {
      one: `# card entered. A full box has ${inBox}.`,
      other: `# cards entered. A full box has ${inBox}.`,
    }),
  deckFull: t`A deck can’t hold any more.`,
  addCase: (card: string) => t`Add ${card}`,
  setAside: (cards: number) =>
    plural(cards, {
      one: "The app’s own. Yours is kept, with # card",
      other: "The app’s own. Yours is kept, with # cards",
    }),
  useYours: t`Deal from this deck`,
  useYoursHint: t`Switch it off to play with the app’s. Yours is kept.`,
  emptyDeck: t`Empty this deck`,
  emptyWarning: (cards: number) => ({
    title: t`Empty this deck?`,
    text: plural(cards, {
      one: "You would have to enter its # card again.",
      other: "You would have to enter its # cards again.",
    }),
    yes: t`Empty it`,
  }),
  ownName: t`Our decks`,
  deckSummary: (deck: string, cards: number) => plural(cards, { one: `${deck}, # card`, other: `${deck}, # cards` }),
  deckLine: (deck: string, card: string, copies: number) => t`${deck}: ${copies} × ${card}`,
  tooFewCards: (deck: string, cards: number, least: number) =>
    plural(cards, {
      one: `Your ${deck} has # card, and needs at least ${least}.`,
      other: `Your ${deck} has # cards, and needs at least ${least}.`,
    }),
  tooFewForTable: (players: number, cards: number, least: number) =>
    plural(players, {
      one: `# player need ${least} Plaintiff cards, and your deck has ${cards}.`,
      other: `# players need ${least} Plaintiff cards, and your deck has ${cards}.`,
    }),
  done: t`Done`,

  changeCase: t`Change the Case card`,
  plaintiff: (nth: number) => t`Plaintiff ${nth}`,
  addPlaintiff: t`Add a Plaintiff`,
  clear: t`Clear the cards`,
  again: t`Back to the odds`,
  tryAgain: t`Try again`,
  noOdds: t`The server works out the odds, and it didn’t answer.`,
  calculatorHint: t`Tap a hand to enter its cards`,
};
