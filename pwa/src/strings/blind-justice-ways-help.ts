import { t } from "@lingui/core/macro";
import { topics } from "./blind-justice-help";

const BANK = t`Tap any firm for the bank and its statement.`;

export const boardTopics = {
  ...topics,
  turn: {
    title: t`A turn on the app’s board`,
    rules: [
      t`Roll. Your pawn moves clockwise, and its space opens: brown is a jury case, blue a settlement, green Chance and orange Recess.`,
      t`The outer ring is the District Court, and the inner one the Superior.`,
      t`The first firm into the Supreme Court with $3,000,000 wins. If a playing period ends first, the richest does.`,
      BANK,
    ],
    rulings: [t`The layout is our own. If there is nobody to sue, a Settlement space just ends the turn.`],
  },
  advancing: {
    ...topics.advancing,
    rulings: [
      t`Only cash counts. When your turn starts on a gold arrow and you have the money, the app offers the next court.`,
      t`The drop is immediate, even for an Appeal Cost that is then refunded.`,
    ],
  },
};

export const shortTopics = {
  turn: {
    title: t`A short game`,
    rules: [
      t`This is our own way to play. Every turn is a jury case: there is no board, and there are no settlements, Chance cards or higher courts.`,
      t`When each firm has tried its share of cases, the richest wins. Equally rich firms share the win.`,
      BANK,
    ],
  },
  pleading: topics.pleading,
  jury: topics.jury,
  appeal: {
    ...topics.appeal,
    rules: [
      t`Accept, and the court pays the award while the Verdict Book stays shut.`,
      t`Or give up the award, pay the Appeal Cost, and take what the book says. If that beats the jury, the cost comes back.`,
    ],
    rulings: [
      t`A short game has no extra turns, and a book that only matches the jury earns no refund.`,
      t`The cost comes from cash in hand, and an appeal can’t be withdrawn.`,
    ],
  },
};
