export const legend = "The kinds of Bias";

export const topics = {
  setup: {
    title: "Setting up",
    rules: [
      "Card play stays on the table: you need Lawyer Up, the game that this case adds to. The app asks who won each witness and who holds the Judge’s favor.",
      "The Mob starts with all 12 Bias tokens. Two Accusers and two Suspects form the row, three witnesses leave unseen, and 13 are the witness deck.",
    ],
    rulings: [
      "There are six kinds of Bias, with two tokens each. The Prosecution starts with the favor.",
      "An Arrival effect is free, and does nothing if the Mob is out of that kind. At setup the front witness goes first.",
    ],
  },
  call: {
    title: "Drawing and calling",
    rules: [
      "Whoever holds the favor draws two witnesses. One joins the back of the row and has its Arrival effect, and the other goes under the deck.",
      "They then call the front witness, or give up one claimed witness for each one they pass over.",
      "Tap the gavel whenever the favor changes hands.",
    ],
    rulings: [
      "Witnesses who are passed over keep their place and their Bias.",
      "With app cards each side draws once for a witness. If the favor comes back during the draw, so do the same two cards.",
    ],
  },
  examine: {
    title: "The examination",
    rules: [
      "Play your cards against each other, as in any case of Lawyer Up, then say who won. The dials can count each side’s Influence.",
      "When a card moves Bias, tap the token and then where it goes. That is free, and allowed at any time.",
    ],
    rulings: [
      "The winner spends their lead on the dials. If a card says otherwise, change the figure before you sway.",
    ],
  },
  sway: {
    title: "Swaying and executions",
    rules: [
      "The winner may move Bias onto any witness in the row. Each token costs the Status of the witness who gets it.",
      "At four or more Bias, the called witness is executed instead of claimed. Either way, its tokens return to the Mob.",
    ],
    rulings: [
      "A sway can take a token off the Mob, but only a card puts one there. Influence that isn’t spent is lost.",
      "Swaying comes first, so a winner can save a witness. The execution happens whoever won, and nobody claims that witness.",
      "Witnesses who are still waiting are safe with any amount of Bias.",
    ],
  },
  record: {
    title: "With the row on the table",
    rules: [
      "Move the real tokens yourselves. After each witness, tap who won, then whether it was claimed or executed.",
      "With box cards you can hand the row to the app between witnesses, or take it back from the menu.",
      "Whoever called the witness pays for any skips, even if the favor has passed since.",
    ],
    rulings: ["The app believes what you record, even where its own tokens or count say otherwise."],
  },
  ending: {
    title: "Winning",
    rules: [
      "The Prosecution wins at the third execution.",
      "The Defense wins when the witness deck runs out, or when the Prosecution has to draw a card and can’t. Tap the count of cards to keep it, or to report that.",
    ],
    rulings: [
      "The last witness card isn’t enough for a draw of two, so the trial ends after the twelfth witness.",
      "An empty Prosecution deck is no loss until a draw is forced.",
      "A game cut short goes to the side nearer its goal: executions out of three, against witnesses out of twelve.",
    ],
  },
};
