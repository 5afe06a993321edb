import type { HelpTopic } from "../ui/help";

export const topics = {
  deal: {
    title: "The deal",
    rules: [
      "One player defends, and everyone else sues. The Case card gives the claim’s strength, its Merit, and the Damages that a win at trial pays.",
      "Everybody gets two cards face down. Look at them, but keep them in order: the first one dealt is the first to be turned.",
    ],
  },
  negotiation: {
    title: "Negotiation",
    rules: [
      "A Case has three rounds, each of up to three offers. An offer goes to all Plaintiffs alike, and may be higher or lower than the last.",
      "From the Defendant’s left, each Plaintiff takes it or names a higher price. A later offer that reaches that price settles the claim at that price.",
      "The third offer is final, and the Defendant may call an earlier one final. It can only be taken or turned down.",
      "With real cards you can haggle aloud, and record only who settled for what.",
    ],
    rulings: [
      "Demands lapse when their round ends. An offer may be $0.",
      "Whoever settles never shows their face-down cards.",
    ],
  },
  discovery: {
    title: "Discovery",
    rules: [
      "After round 1, everyone still in the Case gets a third card and turns up their first.",
      "After round 2 they turn up their second. The third stays hidden until the trial.",
    ],
    rulings: ["A Jury card that is turned up sends the Case to trial at once, with full hands."],
  },
  trial: {
    title: "The trial",
    rules: [
      "If the Defendant holds a Jury card, every Plaintiff wins. Otherwise a Plaintiff loses outright when their Law cards and the Defendant’s come to −5 or lower.",
      "The others each add the Defendant’s Fact and Law cards, and their own, to the Case’s Merit. Three dice are rolled once, and a total no higher than your Merit wins.",
      "A winner collects the Case’s Damages, changed by their own Damages cards.",
    ],
    rulings: ["An award never falls below $0."],
  },
  cards: {
    title: "The cards",
    rules: [
      "Fact and Law cards move the Merit. Plus helps the Plaintiff, and minus the Defendant. The Defendant’s count for every claim.",
      "A Client card is the least that you may accept or demand. Of two, the newer one counts.",
      "A Damages card changes what you win at trial, but not your chance.",
    ],
    rulings: ["A Client card binds you even while it is face down. With real cards, keeping to it is up to you."],
  },
  winning: {
    title: "Winning",
    rules: [
      "The bank pays everything, so defending costs you nothing except what your rivals gain.",
      "The defense passes to the left. Once all have defended equally often, the most money wins.",
    ],
    rulings: ["Equal money shares the win. A player who goes home drops their claim and can’t win."],
  },
} satisfies Record<string, HelpTopic>;
