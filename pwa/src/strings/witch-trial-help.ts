import { t } from "@lingui/core/macro";

export const legend = t`The kinds of Bias`;

export const topics = {
  setup: {
    title: t`Setting up`,
    rules: [
      t`Card play stays on the table: you need Lawyer Up, the game that this case adds to. The app asks who won each witness and who holds the Judge’s favor.`,
      t`The Mob starts with all 12 Bias tokens. Two Accusers and two Suspects form the row, three witnesses leave unseen, and 13 are the witness deck.`,
    ],
    rulings: [
      t`There are six kinds of Bias, with two tokens each. The Prosecution starts with the favor.`,
      t`An Arrival effect is free, and does nothing if the Mob is out of that kind. At setup the front witness goes first.`,
    ],
  },
  call: {
    title: t`Drawing and calling`,
    rules: [
      t`Whoever holds the favor draws two witnesses. One joins the back of the row and has its Arrival effect, and the other goes under the deck.`,
      t`They then call the front witness, or give up one claimed witness for each one they pass over.`,
      t`Tap the gavel whenever the favor changes hands.`,
    ],
    rulings: [
      t`Witnesses who are passed over keep their place and their Bias.`,
      t`With app cards each side draws once for a witness. If the favor comes back during the draw, so do the same two cards.`,
    ],
  },
  examine: {
    title: t`The examination`,
    rules: [
      t`Play your cards against each other, as in any case of Lawyer Up, then say who won. The dials can count each side’s Influence.`,
      t`When a card moves Bias, tap the token and then where it goes. That is free, and allowed at any time.`,
    ],
    rulings: [
      t`The winner spends their lead on the dials. If a card says otherwise, change the figure before you sway.`,
    ],
  },
  sway: {
    title: t`Swaying and executions`,
    rules: [
      t`The winner may move Bias onto any witness in the row. Each token costs the Status of the witness who gets it.`,
      t`At four or more Bias, the called witness is executed instead of claimed. Either way, its tokens return to the Mob.`,
    ],
    rulings: [
      t`A sway can take a token off the Mob, but only a card puts one there. Influence that isn’t spent is lost.`,
      t`Swaying comes first, so a winner can save a witness. The execution happens whoever won, and nobody claims that witness.`,
      t`Witnesses who are still waiting are safe with any amount of Bias.`,
    ],
  },
  record: {
    title: t`With the row on the table`,
    rules: [
      t`Move the real tokens yourselves. After each witness, tap who won, then whether it was claimed or executed.`,
      t`With box cards you can hand the row to the app between witnesses, or take it back from the menu.`,
      t`Whoever called the witness pays for any skips, even if the favor has passed since.`,
    ],
    rulings: [t`The app believes what you record, even where its own tokens or count say otherwise.`],
  },
  ending: {
    title: t`Winning`,
    rules: [
      t`The Prosecution wins at the third execution.`,
      t`The Defense wins when the witness deck runs out, or when the Prosecution has to draw a card and can’t. Tap the count of cards to keep it, or to report that.`,
    ],
    rulings: [
      t`The last witness card isn’t enough for a draw of two, so the trial ends after the twelfth witness.`,
      t`An empty Prosecution deck is no loss until a draw is forced.`,
      t`A game cut short goes to the side nearer its goal: executions out of three, against witnesses out of twelve.`,
    ],
  },
};
