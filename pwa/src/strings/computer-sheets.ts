import { t } from "@lingui/core/macro";

export const computerSheetWords = {
  level: t`Level`,
  levels: { easy: t`Easy`, sharp: t`Sharp` },
  levelHints: { easy: t`Makes the mistakes that people do.`, sharp: t`Counts cards, weighs the odds and bluffs.` },
  pace: t`Pace`,
  paces: { quick: t`Quick`, steady: t`Steady`, slow: t`Slow` },
  addEasy: t`Add an easy computer`,
  addSharp: t`Add a sharp computer`,
  fairPlay: t`A computer sees only its own cards.`,
  switchesCards: t`It can’t hold cards from your box, so adding one switches this table to the app’s cards.`,
  switchesBoard: t`It can’t move a pawn on your board, so adding one switches this table to the app’s board.`,

  letPlay: t`Let a computer play`,
  letPlayTitle: (name: string) => t`Let a computer play for ${name}?`,
  letPlayText: t`It takes over the seat as it stands. The Clerk can take the seat back at any time.`,
  takeBack: t`Take the seat back`,

  says: (name: string) => t`${name} says:`,
  quoted: (line: string) => t`“${line}”`,
  whose: t`Whose reasons?`,
  noReasons: t`It had no choice to explain.`,

  newcomer: t`Rookie`,
  pickGame: t`Tap a game to start`,
  practiceBlurbs: {
    "blind-justice": t`Three cases each, against two firms`,
    "doolittle-waite": t`Against two lawyers`,
    jaccuse: t`Against three suspects`,
  },
  offTheRecord: t`Practice doesn’t count in your club’s standings. Witch Trial needs its real cards, and two people.`,
};
