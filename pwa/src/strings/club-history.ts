import { plural, t } from "@lingui/core/macro";
import { dates, day, list, money, number, percent } from "./format";

const DICE_WAYS = 216;

type Feat = [title: string, figure: (amount: number) => string];

/** In the order in which they are shown. */
const feats: Record<string, Feat> = {
  "largest-award": [t`Largest award`, money],
  richest: [t`Richest finish`, money],
  "best-appeal": [t`Best appeal`, money],
  "largest-settlement": [t`Largest settlement`, money],
  "stingiest-juror": [t`Stingiest juror`, (mean) => t`${{ mean: money(mean) }} a case`],
  "longest-shot": [t`Longest shot won`, (ways) => t`${{ odds: percent(ways / DICE_WAYS) }} chance`],
  "most-pinned": [t`Sharpest Inspector`, (cards) => plural(cards, { one: "# card pinned", other: "# cards pinned" })],
  "most-dodged": [t`Slipperiest`, (cards) => plural(cards, { one: "# card dodged", other: "# cards dodged" })],
  "most-exonerated": [t`Best alibi`, (times) => plural(times, { one: "# exoneration", other: "# exonerations" })],
  "quickest-arrest": [t`Quickest to be arrested`, (round) => t`Round ${round}`],
  "widest-margin": [t`Widest margin`, (influence) => t`${influence} influence`],
  "most-witnesses": [t`Most witnesses won`, (won) => plural(won, { one: "# witness", other: "# witnesses" })],
  "most-escapes": [t`Most narrow escapes`, (times) => plural(times, { one: "# escape", other: "# escapes" })],
  "quickest-conviction": [t`Quickest conviction`, (heard) => plural(heard, { one: "# witness", other: "# witnesses" })],
  "longest-streak": [t`Longest streak`, (games) => t`${games} in a row`],
};

function duration(minutes: number): string {
  if (minutes < 60) return plural(minutes, { one: "# minute", other: "# minutes" });
  const hours = Math.floor(minutes / 60);
  return hours < 48
    ? t`${hours} h ${{ minutes: minutes % 60 }} min`
    : plural({ days: Math.round(hours / 24) }, { one: "# day", other: "# days" });
}

export const historyWords = {
  game: t`Game`,
  allGames: t`All`,
  shortTitles: {
    "blind-justice": "Blind Justice",
    "doolittle-waite": "Doolittle & Waite",
    jaccuse: "J’Accuse!",
    "witch-trial": "Witch Trial",
  },
  emptyTitle: t`The record is blank`,
  empty: t`Finish a game and it is written here, with ratings, rivalries and records such as the stingiest juror.`,
  emptyForReaders: t`When the club finishes a game, it is written here.`,
  noneOf: (game: string) => t`The club hasn’t finished a game of ${game} yet.`,
  nobodyRanked: t`Everyone who played these games has been removed from the regulars.`,

  leads: (game: string, games: number) => plural(games, { one: `${game} · # game`, other: `${game} · # games` }),
  leaders: (names: string[]) =>
    plural(
      { count: names.length },
      { one: `${{ names: list(names) }} leads`, other: `${{ names: list(names) }} share the lead` },
    ),
  allLevel: t`All level`,
  leadBy: (points: number, name: string) =>
    plural(points, { one: `# point ahead of ${name}`, other: `# points ahead of ${name}` }),
  standings: t`Standings`,
  tapForRivals: t`Tap a name for their head-to-head.`,
  showAll: (amount: number) => t`Show all ${amount}`,
  tally: (won: number, played: number, escapes: boolean) =>
    escapes ? t`Walked free in ${won} of ${played}` : t`Won ${won} of ${played}`,
  streak: (games: number) => t`${games} in a row`,
  rating: t`Rating`,
  inLastGame: t`in their last game`,
  ratings: t`Ratings, game by game`,
  chartSummary: (lines: [name: string, now: number][]) => {
    const ratings = list(lines.map(([name, now]) => t`${name} now has ${now}`));
    return t`Ratings since 1,000: ${ratings}`;
  },
  howRated: t`How ratings work`,
  ratingRules: [
    t`Everyone starts at 1,000. Finishing ahead of stronger players gains the most.`,
    t`A rating is cautious: it also rises as a player’s form becomes certain, so one lucky night doesn’t top the table.`,
    t`Going home early changes nobody’s rating. The model is openskill’s Plackett-Luce.`,
  ],

  played: t`Played`,
  won: (escapes: boolean) => (escapes ? t`Walked free` : t`Won`),
  bestScore: (amount: number) => t`Richest finish: ${{ amount: money(amount) }}`,
  lastPlayed: (ms: number) => t`Last played ${{ date: day(ms) }}`,
  headToHead: t`Head to head`,
  noRivals: t`They haven’t finished a game against another regular yet.`,
  rivalry: (ahead: number, level: number, behind: number) =>
    level ? t`${ahead} ahead · ${level} level · ${behind} behind` : t`${ahead} ahead · ${behind} behind`,
  score: (ahead: number, behind: number) => `${number(ahead)}–${number(behind)}`,

  records: t`Records`,
  feats,

  latest: t`Latest games`,
  allResults: t`All results`,
  shortDay: dates({ weekday: "short", month: "short", day: "numeric" }),
  wins: (names: string[]) =>
    plural(
      { count: names.length },
      { one: `${{ names: list(names) }} wins`, other: `${{ names: list(names) }} share the win` },
    ),
  arrested: (names: string[]) =>
    plural(
      { count: names.length },
      { one: `${{ names: list(names) }} is arrested`, other: `${{ names: list(names) }} are arrested` },
    ),
  draw: t`A draw`,
  noneFree: t`A dead heat`,
  others: (amount: number) => plural(amount, { one: "# other", other: "# others" }),
  aheadOf: (names: string[]) => t`ahead of ${{ names: list(names) }}`,
  between: (names: string[]) => t`between ${{ names: list(names) }}`,
  walkedFree: (names: string[]) =>
    plural(
      { count: names.length },
      { one: `${{ names: list(names) }} walked free`, other: `${{ names: list(names) }} walked free` },
    ),
  restWentHome: t`The others went home`,
  length: (minutes: number, end: string) => t`${{ duration: duration(minutes) }}, until ${end}`,
  endings: {
    "supreme-court": t`Won at the Supreme Court`,
    "time-up": t`Time ran out`,
    "ended-early": t`Ended early`,
    "third-execution": t`Decided by the third execution`,
    "witnesses-exhausted": t`No witness was left to call`,
    "prosecution-cannot-draw": t`The Prosecution ran out of cards`,
  } as Record<string, string>,
  cards: { box: t`Cards from the box`, app: t`Cards dealt by the app` },
  winner: t`Winner`,
  underArrest: t`Arrested`,
  wentHome: t`Went home`,
  highlights: t`Highlights`,
  bgStats: t`Log this play in BG Stats`,
  openTable: t`See the table`,
  delete: t`Delete this result`,
  deleteTitle: t`Delete this result?`,
  deleteText: t`The standings and records become as if the game had never been played. It can’t be brought back.`,
  deleteYes: t`Delete it`,
  deleted: t`The result is deleted`,
  pages: t`Pages of results`,
  newer: t`Newer`,
  older: t`Older`,
  range: (first: number, last: number, total: number) => t`${first}–${last} of ${total}`,
  csv: t`Export all results (CSV)`,
};
