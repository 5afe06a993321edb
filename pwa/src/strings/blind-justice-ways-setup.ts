import { plural, t } from "@lingui/core/macro";

/** Choosing the app's board or a short game. */
export const c = {
  board: t`Board`,
  ways: { box: t`The box’s`, app: t`The app’s`, short: t`Short game` },
  hints: {
    app: t`The layout is our own, and the app moves the pawns.`,
    short: t`Our own way to play, with no board: every turn is a jury case, and the richest firm wins.`,
  },
  needsCards: t`With no box at all, let the app deal the cards too.`,
  trialsEach: t`Cases for each firm`,
  length: (minutes: number, firms: number) =>
    t`About ${plural(minutes, { one: "# minute", other: "# minutes" })} for ${plural(firms, { one: "# firm", other: "# firms" })}.`,
  lengths: (least: number, most: number) =>
    least === most
      ? plural(most, { one: "About # minute.", other: "About # minutes." })
      : t`About ${least} minutes for two firms, and ${most} for four.`,
  appBoard: t`The app’s board`,
  shortGame: (each: number) => plural(each, { one: "Short game: # case each", other: "Short game: # cases each" }),
};
