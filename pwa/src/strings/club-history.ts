import { count, day, list, money, number, percent, sentences } from "./format";

const DICE_WAYS = 216;

type Feat = [title: string, figure: (amount: number) => string];

/** In the order in which they are shown. */
const feats: Record<string, Feat> = {
  "largest-award": ["Largest award", money],
  richest: ["Richest finish", money],
  "best-appeal": ["Best appeal", money],
  "largest-settlement": ["Largest settlement", money],
  "stingiest-juror": ["Stingiest juror", (mean) => `${money(mean)} a case`],
  "longest-shot": ["Longest shot won", (ways) => `${percent(ways / DICE_WAYS)} chance`],
  "most-pinned": ["Sharpest Inspector", (cards) => `${count(cards, "card")} pinned`],
  "most-dodged": ["Slipperiest", (cards) => `${count(cards, "card")} dodged`],
  "most-exonerated": ["Best alibi", (times) => count(times, "exoneration")],
  "quickest-arrest": ["Quickest to be arrested", (round) => `Round ${number(round)}`],
  "widest-margin": ["Widest margin", (influence) => `${number(influence)} influence`],
  "most-witnesses": ["Most witnesses won", (won) => count(won, "witness", "witnesses")],
  "most-escapes": ["Most narrow escapes", (times) => count(times, "escape")],
  "quickest-conviction": ["Quickest conviction", (heard) => count(heard, "witness", "witnesses")],
  "longest-streak": ["Longest streak", (games) => `${number(games)} in a row`],
};

function duration(minutes: number): string {
  if (minutes < 60) return count(minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${number(hours)} h ${number(minutes % 60)} min` : count(Math.round(hours / 24), "day");
}

export const historyWords = sentences({
  game: "Game",
  allGames: "All",
  shortTitles: {
    "blind-justice": "Blind Justice",
    "doolittle-waite": "Doolittle & Waite",
    jaccuse: "J’Accuse!",
    "witch-trial": "Witch Trial",
  },
  emptyTitle: "The record is blank",
  empty: "Finish a game and it is written here, with ratings, rivalries and records such as the stingiest juror.",
  emptyForReaders: "When the club finishes a game, it is written here.",
  noneOf: (game: string) => `The club hasn’t finished a game of ${game} yet.`,
  nobodyRanked: "Everyone who played these games has been removed from the regulars.",

  leads: (game: string, games: number) => `${game} · ${count(games, "game")}`,
  leaders: (names: string[]) => `${list(names)} ${names.length > 1 ? "share the lead" : "leads"}`,
  allLevel: "All level",
  leadBy: (points: number, name: string) => `${count(points, "point")} ahead of ${name}`,
  standings: "Standings",
  tapForRivals: "Tap a name for their head-to-head.",
  showAll: (amount: number) => `Show all ${number(amount)}`,
  tally: (won: number, played: number, escapes: boolean) =>
    `${escapes ? "Walked free in" : "Won"} ${number(won)} of ${number(played)}`,
  streak: (games: number) => `${number(games)} in a row`,
  rating: "Rating",
  inLastGame: "in their last game",
  ratings: "Ratings, game by game",
  chartSummary: (lines: [name: string, now: number][]) =>
    `Ratings since 1,000: ${list(lines.map(([name, now]) => `${name} now has ${number(now)}`))}`,
  howRated: "How ratings work",
  ratingRules: [
    "Everyone starts at 1,000. Finishing ahead of stronger players gains the most.",
    "A rating is cautious: it also rises as a player’s form becomes certain, so one lucky night doesn’t top the table.",
    "Going home early changes nobody’s rating. The model is openskill’s Plackett-Luce.",
  ],

  played: "Played",
  won: (escapes: boolean) => (escapes ? "Walked free" : "Won"),
  bestScore: (amount: number) => `Richest finish: ${money(amount)}`,
  lastPlayed: (ms: number) => `Last played ${day(ms)}`,
  headToHead: "Head to head",
  noRivals: "They haven’t finished a game against another regular yet.",
  rivalry: (ahead: number, level: number, behind: number) =>
    `${number(ahead)} ahead${level ? ` · ${number(level)} level` : ""} · ${number(behind)} behind`,
  score: (ahead: number, behind: number) => `${number(ahead)}–${number(behind)}`,

  records: "Records",
  feats,

  latest: "Latest games",
  allResults: "All results",
  shortDay: new Intl.DateTimeFormat(undefined, { weekday: "short", month: "short", day: "numeric" }).format,
  wins: (names: string[]) => `${list(names)} ${names.length > 1 ? "share the win" : "wins"}`,
  arrested: (names: string[]) => `${list(names)} ${names.length > 1 ? "are" : "is"} arrested`,
  draw: "A draw",
  noneFree: "A dead heat",
  others: (amount: number) => count(amount, "other"),
  aheadOf: (names: string[]) => `ahead of ${list(names)}`,
  between: (names: string[]) => `between ${list(names)}`,
  walkedFree: (names: string[]) => `${list(names)} walked free`,
  restWentHome: "The others went home",
  length: (minutes: number, end: string) => `${duration(minutes)}, until ${end}`,
  endings: {
    "supreme-court": "Won at the Supreme Court",
    "time-up": "Time ran out",
    "ended-early": "Ended early",
    "third-execution": "Decided by the third execution",
    "witnesses-exhausted": "No witness was left to call",
    "prosecution-cannot-draw": "The Prosecution ran out of cards",
  } as Record<string, string>,
  cards: { box: "Cards from the box", app: "Cards dealt by the app" },
  winner: "Winner",
  underArrest: "Arrested",
  wentHome: "Went home",
  highlights: "Highlights",
  bgStats: "Log this play in BG Stats",
  openTable: "See the table",
  delete: "Delete this result",
  deleteTitle: "Delete this result?",
  deleteText: "The standings and records become as if the game had never been played. It can’t be brought back.",
  deleteYes: "Delete it",
  deleted: "The result is deleted",
  pages: "Pages of results",
  newer: "Newer",
  older: "Older",
  range: (first: number, last: number, total: number) => `${number(first)}–${number(last)} of ${number(total)}`,
  csv: "Export all results (CSV)",
});
