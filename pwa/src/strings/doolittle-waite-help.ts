import { t } from "@lingui/core/macro";
import type { HelpTopic } from "../ui/help";

export const topics = {
  deal: {
    title: t`The deal`,
    rules: [
      t`One player defends, and everyone else sues. The Case card gives the claim’s strength, its Merit, and the Damages that a win at trial pays.`,
      t`Everybody gets two cards face down. Look at them, but keep them in order: the first one dealt is the first to be turned.`,
    ],
  },
  negotiation: {
    title: t`Negotiation`,
    rules: [
      t`A Case has three rounds, each of up to three offers. An offer goes to all Plaintiffs alike, and may be higher or lower than the last.`,
      t`From the Defendant’s left, each Plaintiff takes it or names a higher price. A later offer that reaches that price settles the claim at that price.`,
      t`The third offer is final, and the Defendant may call an earlier one final. It can only be taken or turned down.`,
      t`With real cards you can haggle aloud, and record only who settled for what.`,
    ],
    rulings: [
      t`Demands lapse when their round ends. An offer may be $0.`,
      t`Whoever settles never shows their face-down cards.`,
    ],
  },
  discovery: {
    title: t`Discovery`,
    rules: [
      t`After round 1, everyone still in the Case gets a third card and turns up their first.`,
      t`After round 2 they turn up their second. The third stays hidden until the trial.`,
    ],
    rulings: [t`A Jury card that is turned up sends the Case to trial at once, with full hands.`],
  },
  trial: {
    title: t`The trial`,
    rules: [
      t`If the Defendant holds a Jury card, every Plaintiff wins. Otherwise a Plaintiff loses outright when their Law cards and the Defendant’s come to −5 or lower.`,
      t`The others each add the Defendant’s Fact and Law cards, and their own, to the Case’s Merit. Three dice are rolled once, and a total no higher than your Merit wins.`,
      t`A winner collects the Case’s Damages, changed by their own Damages cards.`,
    ],
    rulings: [t`An award never falls below $0.`],
  },
  cards: {
    title: t`The cards`,
    rules: [
      t`Fact and Law cards move the Merit. Plus helps the Plaintiff, and minus the Defendant. The Defendant’s count for every claim.`,
      t`A Client card is the least that you may accept or demand. Of two, the newer one counts.`,
      t`A Damages card changes what you win at trial, but not your chance.`,
    ],
    rulings: [t`A Client card binds you even while it is face down. With real cards, keeping to it is up to you.`],
  },
  winning: {
    title: t`Winning`,
    rules: [
      t`The bank pays everything, so defending costs you nothing except what your rivals gain.`,
      t`The defense passes to the left. Once all have defended equally often, the most money wins.`,
    ],
    rulings: [t`Equal money shares the win. A player who goes home drops their claim and can’t win.`],
  },
} satisfies Record<string, HelpTopic>;
