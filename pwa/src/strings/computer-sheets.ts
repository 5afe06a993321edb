import { sentences } from "./format";

export const computerSheetWords = sentences({
  level: "Level",
  levels: { easy: "Easy", sharp: "Sharp" },
  levelHints: { easy: "Makes the mistakes that people do.", sharp: "Counts cards, weighs the odds and bluffs." },
  pace: "Pace",
  paces: { quick: "Quick", steady: "Steady", slow: "Slow" },
  addEasy: "Add an easy computer",
  addSharp: "Add a sharp computer",
  fairPlay: "A computer sees only its own cards.",
  switchesCards: "It can’t hold cards from your box, so adding one switches this table to the app’s cards.",
  switchesBoard: "It can’t move a pawn on your board, so adding one switches this table to the app’s board.",

  letPlay: "Let a computer play",
  letPlayTitle: (name: string) => `Let a computer play for ${name}?`,
  letPlayText: "It takes over the seat as it stands. The Clerk can take the seat back at any time.",
  takeBack: "Take the seat back",

  says: (name: string) => `${name} says:`,
  quoted: (line: string) => `“${line}”`,
  whose: "Whose reasons?",
  noReasons: "It had no choice to explain.",

  newcomer: "Rookie",
  pickGame: "Tap a game to start",
  practiceBlurbs: {
    "blind-justice": "Three cases each, against two firms",
    "doolittle-waite": "Against two lawyers",
    jaccuse: "Against three suspects",
  },
  offTheRecord: "Practice doesn’t count in your club’s standings. Witch Trial needs its real cards, and two people.",
});
