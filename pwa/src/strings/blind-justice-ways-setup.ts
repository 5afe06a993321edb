import { count, number, sentences } from "./format";

/** Choosing the app's board or a short game. */
export const c = sentences({
  board: "Board",
  ways: { box: "The box’s", app: "The app’s", short: "Short game" },
  hints: {
    app: "The layout is our own, and the app moves the pawns.",
    short: "Our own way to play, with no board: every turn is a jury case, and the richest firm wins.",
  },
  needsCards: "With no box at all, let the app deal the cards too.",
  trialsEach: "Cases for each firm",
  length: (minutes: number, firms: number) => `About ${count(minutes, "minute")} for ${count(firms, "firm")}.`,
  lengths: (least: number, most: number) =>
    least === most
      ? `About ${count(most, "minute")}.`
      : `About ${number(least)} minutes for two firms, and ${number(most)} for four.`,
  appBoard: "The app’s board",
  shortGame: (each: number) => `Short game: ${count(each, "case")} each`,
});
