import { plural, t } from "@lingui/core/macro";
import type { Schemas, Wording } from "../api/types";
import { computerEntries } from "./computers";
import { decimalMark, list, money } from "./format";
import { teamEntries } from "./team-entries";

/** These need the players' names, or arise only in a game that words them itself. */
type WordedElsewhere = "transfer" | "game-over" | "payment-reversed" | "book-opened" | "book-copied";

/** More winners than this would fill a screen, and the standings name them anyway. */
const MOST_NAMED = 4;

function outcome(winners: string[], losers: string[]): string {
  const people = winners.length || losers.length;
  const names = list(winners.length ? winners : losers);
  if (winners.length > MOST_NAMED) return plural(people, { one: "# player wins", other: "# players share the win" });
  if (winners.length) return plural(people, { one: `${names} wins`, other: `${names} share the win` });
  return people ? plural(people, { one: `${names} loses`, other: `${names} lose` }) : t`Nobody wins or loses`;
}

const shellWords = {
  appName: "Court Clerk",
  tagline: t`The games stay on the table. The Clerk keeps the books.`,
  unofficial: t`Unofficial. You need your own copy of each game.`,
  loading: t`Opening…`,
  partMissing: t`This part of the app didn’t load. Your game is safe.`,
  partWaits: t`This part will open when the network is back. Your game is safe.`,
  reload: t`Reload`,
  close: t`Close`,
  home: t`Home`,
  back: t`Back`,
  menu: t`Menu`,
  language: t`Language`,
  languageHint: t`For this phone only. Languages other than English are model-translated.`,
  dismiss: t`Dismiss`,
  save: t`Save`,
  cancel: t`Cancel`,
  movedOn: t`The table has moved on`,
  undo: t`Undo`,
  redo: t`Redo`,
  court: t`The court`,
  clerk: t`Clerk`,
  you: t`You`,
  less: (what: string) => t`${what}: less`,
  more: (what: string) => t`${what}: more`,
  labelled: (label: string, value: string) => t`${label}: ${value}`,
  die: (face: number) => t`Die: ${face}`,

  noAnswer: t`The server didn’t answer. Check the Wi-Fi, and look at the table before you try again.`,
  tooLarge: t`That file is too large.`,
  stale: t`Offline. This is the last view that arrived.`,
  upgradeReady: t`Court Clerk has been updated.`,
  queued: (amount: number) =>
    plural(amount, { one: "# payment waiting for the network", other: "# payments waiting for the network" }),
  queueFirst: t`Still offline. That has to wait until the queued payments have gone through.`,
  queuedTooLong: t`It waited more than a day. Check the journal, and enter it again if it is missing.`,
  refused: (what: string, why: string) => t`Refused: ${what}. ${why}`,
  httpsAdds: t`With HTTPS, this app could be installed, open offline and notify you.`,
  httpsHow: t`How?`,
  pushDenied: t`Notifications are blocked for this site. Allow them in the browser’s settings.`,
  pushFailed: t`This browser couldn’t reach its notification service.`,

  blurbs: {
    "blind-justice": t`The bank, the jury’s minute and the appeals`,
    "doolittle-waite": t`Offers, discovery and the trial by three dice`,
    jaccuse: t`Evidence, secret votes and the arrest`,
    "witch-trial": t`The witness row, the Mob and the executions`,
  },
  seatRange: (low: number, high: number) =>
    low === high ? plural(low, { one: "# player", other: "# players" }) : t`${low}–${high} players`,
  sides: [t`Prosecution`, t`Defense`],
  pages: { books: t`Verdict Book`, trial: t`Trial calculator` },
  openTable: t`Open a table`,
  joinTable: t`Join a table`,
  tableCode: t`Table code`,
  join: t`Join`,
  recentTables: t`Your tables`,
  currentTable: t`Back to your table`,
  status: { lobby: t`Not started`, playing: t`In session`, finished: t`Adjourned` },
  withoutTable: t`Without a table`,
  importTable: t`Open a saved table`,

  players: t`Players, clockwise`,
  playersHint: t`Name them now, or let them join from their own phones.`,
  playerName: t`Player’s name`,
  add: t`Add`,
  remove: (name: string) => t`Remove ${name}`,
  moveUp: (name: string) => t`Move ${name} up`,
  cards: t`Cards`,
  cardsFrom: { box: t`Cards: from the box`, app: t`Cards: dealt by the app` },
  cardModes: { box: t`From the box`, app: t`Dealt by the app` },
  options: t`Options`,
  openTheTable: t`Open the table`,

  scanToJoin: t`Scan to join, or type the code`,
  qrCode: t`QR code for joining this table`,
  whoAreYou: t`Who are you?`,
  yourName: t`Your name`,
  takeSeat: t`Take a seat`,
  noFreeSeat: t`Every seat has a phone. To share or move one, ask its player for a rejoin code.`,
  locked: t`The Clerk has locked this table.`,
  haveRejoinCode: t`I have a rejoin code`,
  rejoinCode: t`Rejoin code`,
  noSuchTable: t`There is no table with that code. Check it with your Clerk.`,

  presence: { online: t`Online`, offline: t`Offline`, none: t`No phone`, left: t`Gone home` },
  thisIsMe: t`That’s me`,
  iAm: (name: string) => t`I’m ${name}`,
  first: t`Who goes first?`,
  byLot: t`By lot`,
  start: t`Start the game`,
  needPlayers: (amount: number) =>
    plural(amount, { one: "Waiting for # more player", other: "Waiting for # more players" }),
  waitingForStart: t`The Clerk will start the game.`,
  waitingFor: (names: string[]) => t`Waiting for ${{ names: list(names) }}`,

  asksForSeat: (name: string) => t`A phone asks for ${name}’s seat and cards.`,
  approve: t`Approve`,
  decline: t`Decline`,
  awaitingApproval: t`The Clerk must approve your seat before you see its cards.`,
  clerkAway: t`The Clerk has been offline for a minute.`,
  takeOver: t`Take over`,
  nextTable: t`The next game is being set up.`,
  followTable: t`Go there`,

  timeUp: t`Time’s up`,
  timeLeft: t`Time left`,
  paused: t`Paused`,
  pause: t`Pause`,
  resume: t`Resume`,
  extend: (seconds: number) => t`+${seconds} s`,
  periodLeft: (time: string) => t`${time} left`,

  amount: t`Amount`,
  exactDollars: t`Exact dollars`,
  exactKey: t({ comment: "On one key of the pad: keep it as short.", message: "Exact $" }),
  backspace: t`Delete a digit`,
  inThousands: t`In thousands`,
  padFlaws: {
    "whole-thousands": t`Only whole thousands count here`,
    "whole-dollars": t`Only whole dollars count`,
    comma: decimalMark === "," ? t`Leave out the point, or use a comma` : t`Leave out the comma, or use a point`,
    "too-large": t`The most is $1,000,000,000`,
  },

  passTo: (name: string) => t`Pass the phone to ${name}`,
  passHint: t`Nobody else should look. The journal notes each look.`,
  passHintOwn: t`Nobody else should look.`,
  hideCards: t`Hide and pass back`,

  adjourned: t`Court is adjourned`,
  outcome,
  playAgain: t`Play again`,
  nextGame: t`Game`,
  journal: t`Journal`,
  statement: (name: string) => t`${name}’s statement`,
  rulesHelp: t`Rules help`,
  ourRuling: t`Our ruling`,

  retold: { undo: (what: string) => t`Undone: ${what}`, redo: (what: string) => t`Brought back: ${what}` },
  pays: (payer: string | null, payee: string | null, amount: number) => {
    if (payer === null) return t`The court pays ${{ payee: payee ?? "" }} ${{ amount: money(amount) }}`;
    return payee === null
      ? t`${payer} pays the court ${{ amount: money(amount) }}`
      : t`${payer} pays ${payee} ${{ amount: money(amount) }}`;
  },
  entries: {
    ...teamEntries,
    ...computerEntries,
    "table-opened": () => t`The table is open`,
    "game-started": () => t`Court is in session`,
    "finished-early": () => t`The Clerk ends the game early`,
    "options-changed": () => t`The Clerk changes the options`,
    "player-added": ({ name }) => t`${name} has a seat`,
    "player-removed": ({ name }) => t`${name}’s seat is removed`,
    renamed: ({ was, name }) => t`${was} is now ${name}`,
    "seats-ordered": () => t`The Clerk reorders the seats`,
    "seat-claimed": ({ name }) => t`${name} joins from a phone`,
    "seat-requested": ({ name }) => t`A phone asks for ${name}’s seat`,
    "claim-declined": ({ name }) => t`The Clerk declines a claim to ${name}’s seat`,
    "seat-freed": ({ name }) => t`${name}’s seat is freed`,
    "teammate-joined": ({ name }) => (name ? t`A teammate joins ${name}` : t`A teammate joins the Clerk`),
    "phone-changed": ({ name }) => (name ? t`${name} moves to another phone` : t`The Clerk moves to another phone`),
    "table-locked": () => t`The table is locked`,
    "table-unlocked": () => t`The table is unlocked`,
    "clerk-handed-over": ({ name }) => t`${name} is now the Clerk`,
    "clerk-taken-over": ({ name }) =>
      name ? t`${name} takes over from the absent Clerk` : t`Another phone takes over from the absent Clerk`,
    "clerk-recovered": () => t`The host appoints a new Clerk`,
    "went-home": ({ name }) => t`${name} goes home, and the game carries on`,
    "clerk-plays-seat": ({ name }) => t`${name} goes home, and the Clerk plays their seat`,
    "hand-looked-at": ({ name }) => t`${name}’s cards are shown on the Clerk’s phone`,
    exported: () => t`The Clerk saves a copy of the table, with everything that is hidden`,
    imported: () => t`The table is opened from a saved copy`,
    "playing-again": () => t`The Clerk opens the next table`,
    "next-table-deleted": () => t`The next table was deleted`,
    "clock-paused": () => t`The clock is paused`,
    "clock-resumed": () => t`The clock runs again`,
    "clock-given-back": ({ seconds }) =>
      plural(seconds, {
        one: "The host’s computer was asleep or away, so the clock gets back its # second",
        other: "The host’s computer was asleep or away, so the clock gets back its # seconds",
      }),
    "clock-extended": ({ seconds }) =>
      plural(seconds, { one: "The clock gets # more second", other: "The clock gets # more seconds" }),
    undo: () => t`The Clerk undoes the last step`,
    redo: () => t`The Clerk brings the step back`,
  } satisfies Wording<Exclude<Schemas["CommonEntryKind"], WordedElsewhere>>,
};

// Renamed only here, because the macro has the same name.
export { shellWords as t };
