import { t } from "@lingui/core/macro";

export const topics = {
  round: {
    title: t`A round`,
    rules: [
      t`Nobody wins. Keep the evidence away from yourself until somebody else is arrested.`,
      t`The Inspector lays an investigation card face down. It shows which types of evidence the round affects. Everyone else secretly plays Left, Right, Across or J’Accuse.`,
      t`The votes are turned over together, then the Inspector’s card. A majority for a direction sends the affected evidence that way. J’Accuse, or no majority, makes it hard where it lies. Then the stand passes left.`,
    ],
    rulings: [t`A majority is over half of the cards played, unless the table chose “The most cards”.`],
  },
  box: {
    title: t`Recording a round`,
    rules: [
      t`Once the cards are face up, the Clerk or the Inspector taps the winning vote, each type on the Inspector’s card, and the button that says what happens.`,
      t`If the vote is split, count the cards and the app settles it. Afterwards it lists what to deal and take back.`,
    ],
  },
  app: {
    title: t`Cards in the app`,
    rules: [
      t`Choose in any order. Until the last card is in, everyone, the Clerk included, sees only who has chosen. A played card can’t be changed.`,
      t`Tap a player to read their sheet. A shield marks evidence that its holder is exonerated from.`,
    ],
    rulings: [t`If a voting clock runs out, a legal card is played at random for whoever is missing.`],
  },
  across: {
    title: t`Left, right and across`,
    rules: [t`Each affected card moves from the player who has it. Hard evidence never moves.`],
    rulings: [
      t`Left is the next player clockwise. With three or five players two seats are across, and the Inspector picks the side for all the cards.`,
    ],
  },
  evidence: {
    title: t`Hard evidence and alibis`,
    rules: [
      t`A card that hardens stays with its player, and a new one of its type is drawn. An empty pile gives no more.`,
      t`If the card is one that its holder is exonerated from, it goes under its pile instead, and is replaced too.`,
    ],
    rulings: [
      t`Counting left from the Inspector, a new motive goes to the first player, an opportunity to the second and a weapon to the third.`,
      t`Each suspect is exonerated from one named card of each type.`,
    ],
  },
  cards: {
    title: t`Getting cards back`,
    rules: [
      t`A suspicion card is spent once played. When you have spent three, you get them all back.`,
      t`When nobody has an investigation card left, everyone is dealt three.`,
    ],
    rulings: [t`If the investigation pile runs short, the shuffled discards continue it.`],
  },
  arrest: {
    title: t`The arrest`,
    rules: [t`You lose with hard evidence of all three types, or with any five hard cards.`],
    rulings: [
      t`Players who get there in the same round all lose.`,
      t`If the Clerk ends the game early, whoever is closest to arrest loses.`,
    ],
  },
};
