import { count, day, number, sentences, timeOfDay } from "./format";

const UNITS = ["bytes", "KB", "MB", "GB", "TB"];

export function size(bytes: number) {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  return `${number(Math.round(bytes / 1000 ** power))} ${UNITS[power]}`;
}

export const moment = (ms: number) => `${day(ms)}, ${timeOfDay(ms)}`;

export const h = sentences({
  title: "Host page",
  version: (version: string) => `Court Clerk ${version}`,
  needsKey: "This page opens only by the link that Court Clerk prints when it starts.",
  needsKeyHow: "On the computer that runs it, start Court Clerk again: that opens this page.",
  stopped: "Court Clerk isn’t answering. If you have closed its window, start it again.",

  scan: "Scan this with a phone",
  sameWifi: "The phone must be on the same Wi-Fi as this computer. It needs no app and no account.",
  qr: "QR code for the first phone",
  playHere: "Play on this computer",
  arrived: "A phone has found this computer.",
  noPhone: "No phone has arrived yet. If yours can’t open the page:",
  causes: [
    "Guest Wi-Fi keeps devices apart, as do many schools’ and hotels’ networks. Put both on the main Wi-Fi, or on a phone’s hotspot.",
    "This computer’s firewall may be in the way. Allow incoming connections for Court Clerk, which it may call Python.",
    "A VPN, on the phone or on this computer, can hide the home network. Pause it.",
  ],
  otherAddress: "This computer’s addresses",
  otherAddressHint: "If phones can’t reach the chosen one, try another.",
  byName: "by name",

  health: "Health",
  healthy: "All is well.",
  unhealthy: "The games have to wait.",
  storeDown: "The store that keeps the games isn’t taking changes. Court Clerk keeps trying.",
  room: (free: string) => `${free} free on the disk.`,
  keptIn: "Games are kept in",
  passphraseOn: "Making a table, a club or a book here needs the passphrase.",

  find: "Find a table or a club",
  tables: "Tables",
  clubs: "Clubs",
  noTables: "No tables.",
  noClubs: "No clubs.",
  latestOf: (shown: number, all: number) => `The latest ${number(shown)} of ${number(all)}. Search for the others.`,
  statuses: { lobby: "not started", playing: "being played", finished: "finished" },
  unnamedClub: "A club without a name",
  results: (results: number) => count(results, "result"),
  recover: "Recover",
  export: "Export",
  delete: "Delete",
  doTo: (deed: string, what: string) => `${deed}: ${what}`,
  recoverTable: "Scan this with the phone that is to be the Clerk. It works once, for 15 minutes.",
  recoverClub: "Scan this with the phone that is to keep the club. It works once, for a day.",
  link: "Link",
  deleteWhat: (what: string) => `Delete ${what}?`,
  deleteTable: "Its phones are sent away, and only a backup can bring it back. Its club keeps the result.",
  deleteClub: "Its sets, regulars and results go with it. Only a backup can bring them back.",
  deleteBackup: "The file is deleted from this computer. The games are not touched.",
  notFetched: "That file couldn’t be fetched.",

  backups: "Backups",
  backupsHint: "One is made each day. Download one now and then, in case this computer breaks. Keep it private.",
  noBackups: "None yet.",
  backUpNow: "Back up now",
  addBackup: "Add a backup’s file",
  download: "Download",
  restore: "Restore",
  occasions: {
    daily: "Daily",
    asked: "Made by you",
    uploaded: "Added by you",
    "before-upgrade": "Before an upgrade",
    "before-restore": "Before a restore",
  } as Record<string, string>,
  restoreWhat: (when: string) => `Restore the backup of ${when}?`,
  restoreWarning:
    "Each table, club and book in it goes back to how it was then. Newer ones stay. The present is backed up first.",
  jobs: {
    backup: { working: "Backing up…", done: "The backup is made.", failed: "The backup failed." },
    restore: { working: "Restoring…", done: "The backup is restored.", failed: "The restore failed." },
  },

  passphrase: "Passphrase",
  passphraseWhy: "This server’s host has set a passphrase for making tables, clubs and books. Guests never need it.",
  passphraseWrong: "That wasn’t the passphrase. Ask the host.",
  goOn: "Go on",
});
