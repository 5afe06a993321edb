import { t } from "@lingui/core/macro";

export const topics = {
  turn: {
    title: t`A turn`,
    rules: [
      t`Roll, move your pawn, and tap the kind of space that it reached. Play goes clockwise.`,
      t`Tap any firm for the bank, its statement and its cards.`,
      t`The first firm into the Supreme Court with $3,000,000 wins. If a playing period ends first, the richest does.`,
    ],
    rulings: [t`If the Clerk enters a move for another firm, the turn goes there. Equally rich firms share a win.`],
  },
  pleading: {
    title: t`Pleading a case`,
    rules: [
      t`Speak for the plaintiff. Dress the story up as you like, but leave its facts alone.`,
      t`The claim is a hint for you: ask for more, or for less. The Appeal Cost is never read out.`,
    ],
  },
  jury: {
    title: t`The jury`,
    rules: [
      t`Everyone else has a minute to agree on an award, in whole thousands.`,
      t`If they can’t, the smallest figure stands, and one voice for the defense means no award.`,
    ],
    rulings: [
      t`Bankrupt firms serve too. Jurors may change their minds, and full agreement stops the clock.`,
      t`The Clerk can enter what was said aloud until the attorney decides, even after the buzzer.`,
    ],
  },
  appeal: {
    title: t`Accept or appeal`,
    rules: [
      t`Accept, and the court pays the award while the Verdict Book stays shut.`,
      t`Or give up the award, pay the Appeal Cost, and take what the book says. If that beats the jury, the cost comes back and you go again.`,
    ],
    rulings: [
      t`A book that only matches the jury earns neither the refund nor the turn.`,
      t`The cost comes from cash in hand, and an appeal can’t be withdrawn.`,
      t`If the app knows a case’s number only from the other court, it asks before it pays.`,
    ],
  },
  settlement: {
    title: t`Settlements`,
    rules: [
      t`Pick a firm to sue, and roll. On an even number it owes you the space’s figure times the die, and you go again. On an odd one, nothing happens.`,
      t`A firm on Recess can’t be sued.`,
    ],
    rulings: [t`Firms start on Recess, so each is safe until it has moved.`],
  },
  chance: {
    title: t`Chance`,
    rules: [t`Draw from your own court’s deck, and settle up at once. Some cards are kept for a later turn.`],
    rulings: [t`Payments are made in order, skipping any with a bankrupt side.`],
  },
  advancing: {
    title: t`Moving up, and down`,
    rules: [
      t`End a move on an entrance arrow with $300,000, and your next roll may take you into the Superior Court. The Supreme Court takes $3,000,000.`,
      t`Drop under $300,000 in the Superior Court, and your pawn returns to Recess.`,
    ],
    rulings: [
      t`Only cash counts. The app can’t see the pawns, so the table checks the arrow.`,
      t`The drop is immediate, even for an Appeal Cost that is then refunded.`,
    ],
  },
  bankruptcy: {
    title: t`Bankruptcy`,
    rules: [
      t`A firm that can’t pay hands its cash and cards to whoever it owes, and leaves the board. Its next turn is spent starting again on Recess, with $50,000.`,
    ],
    rulings: [
      t`Having $0 isn’t bankruptcy: a debt has to go unpaid.`,
      t`A firm that goes bankrupt in its own turn loses the rest of that turn.`,
    ],
  },
};

export const teamsTopic = {
  title: t`Teams`,
  rules: [t`More than four players form teams. A team is one firm, with one pawn and one purse.`],
  rulings: [
    t`Everyone on the jury tenders. A firm’s figure is the middle one of its members’, or the lower of the two middle ones.`,
    t`The jury ends early only when everyone has tendered and the firms agree.`,
    t`Members take turns to plead, but any of them may act for the firm. The journal says who did.`,
    t`If you come into or out of the attorney’s firm during a case, you sit that case out.`,
  ],
};
