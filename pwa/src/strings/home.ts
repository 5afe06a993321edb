import { plural, t } from "@lingui/core/macro";

const DAY_MS = 24 * 3600 * 1000;

export const homeWords = {
  again: (agoMs: number) =>
    agoMs > 4 * DAY_MS && agoMs < 13 * DAY_MS ? t`Last week’s game again` : t`Your last game again`,
  addRegulars: t`Add regulars`,
  shelf: t`Your shelf`,
  club: t`Your club`,
  followed: t`The club you follow`,
  history: t`Standings and history`,
  questions: (cases: number) =>
    plural(cases, {
      one: "Your Verdict Book and a game disagree on # case.",
      other: "Your Verdict Book and a game disagree on # cases.",
    }),
  decide: t`Decide`,
  getBackIn: t`Get back in`,
  shutOut: t`A keeper has shut this phone out of its club. Ask them for a new link.`,
};
