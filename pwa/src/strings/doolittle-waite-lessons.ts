import { plural, t } from "@lingui/core/macro";

export const primer = {
  aim: t`Collect the most money by suing. When you defend, see that your rivals collect little: the bank pays them, not you.`,
  haggling: t`One player defends a Case, and the rest sue. Hidden cards help or hurt each claim, and come to light over three rounds of offers.`,
  trial: t`Accept an offer and the money is yours. Hold out, and the cards and three dice give you Damages or nothing.`,
  oneCaseEach: t`When everyone has defended once, the most money wins.`,
  casesEach: (cases: number) =>
    plural(cases, {
      one: "When everyone has defended # time, the most money wins.",
      other: "When everyone has defended # times, the most money wins.",
    }),
};

export const tips = {
  deal: t`A Case’s Merit is how strong the claims are. Its Damages are what a trial can pay.`,
  offer: t`The bank pays, but it pays your rivals. Buy them off for less than a trial would give.`,
  answer: t`Accept, and the money is sure. Demand more, and you may be left with a trial.`,
  finalOffer: t`Take it, or wait for the next round. After round 3 comes a trial: all or nothing.`,
  settlement: t`Haggle aloud, and record who settles. The rest risk a trial, for all or nothing.`,
  reveal: t`Enter the cards, and the app works out each claim’s odds. Or just say who won.`,
  roll: t`Three dice. A claim wins on a total no higher than its Merit, or else gets nothing.`,
};
