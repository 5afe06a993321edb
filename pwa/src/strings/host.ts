import { plural, t } from "@lingui/core/macro";
import { day, number, timeOfDay } from "./format";

const UNITS = [t`bytes`, t`KB`, t`MB`, t`GB`, t`TB`];

export function size(bytes: number) {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);
  return `${number(Math.round(bytes / 1000 ** power))} ${UNITS[power]}`;
}

export const moment = (ms: number) => `${day(ms)}, ${timeOfDay(ms)}`;

export const h = {
  title: t`Host page`,
  version: (version: string) => t`Court Clerk ${version}`,
  needsKey: t`This page opens only by the link that Court Clerk prints when it starts.`,
  needsKeyHow: t`On the computer that runs it, start Court Clerk again: that opens this page.`,
  stopped: t`Court Clerk isn’t answering. If you have closed its window, start it again.`,

  scan: t`Scan this with a phone`,
  sameWifi: t`The phone must be on the same Wi-Fi as this computer. It needs no app and no account.`,
  qr: t`QR code for the first phone`,
  playHere: t`Play on this computer`,
  arrived: t`A phone has found this computer.`,
  noPhone: t`No phone has arrived yet. If yours can’t open the page:`,
  causes: [
    t`Guest Wi-Fi keeps devices apart, as do many schools’ and hotels’ networks. Put both on the main Wi-Fi, or on a phone’s hotspot.`,
    t`This computer’s firewall may be in the way. Allow incoming connections for Court Clerk, which it may call Python.`,
    t`A VPN, on the phone or on this computer, can hide the home network. Pause it.`,
  ],
  otherAddress: t`This computer’s addresses`,
  otherAddressHint: t`If phones can’t reach the chosen one, try another.`,
  byName: t`by name`,

  health: t`Health`,
  healthy: t`All is well.`,
  unhealthy: t`The games have to wait.`,
  storeDown: t`The store that keeps the games isn’t taking changes. Court Clerk keeps trying.`,
  room: (free: string) => t`${free} free on the disk.`,
  keptIn: t`Games are kept in`,
  passphraseOn: t`Making a table, a club or a book here needs the passphrase.`,

  find: t`Find a table or a club`,
  tables: t`Tables`,
  clubs: t`Clubs`,
  noTables: t`No tables.`,
  noClubs: t`No clubs.`,
  latestOf: (shown: number, all: number) => t`The latest ${shown} of ${all}. Search for the others.`,
  statuses: { lobby: t`not started`, playing: t`being played`, finished: t`finished` },
  unnamedClub: t`A club without a name`,
  results: (results: number) => plural(results, { one: "# result", other: "# results" }),
  recover: t`Recover`,
  export: t`Export`,
  delete: t`Delete`,
  doTo: (deed: string, what: string) => t`${deed}: ${what}`,
  recoverTable: t`Scan this with the phone that is to be the Clerk. It works once, for 15 minutes.`,
  recoverClub: t`Scan this with the phone that is to keep the club. It works once, for a day.`,
  link: t`Link`,
  deleteWhat: (what: string) => t`Delete ${what}?`,
  deleteTable: t`Its phones are sent away, and only a backup can bring it back. Its club keeps the result.`,
  deleteClub: t`Its sets, regulars and results go with it. Only a backup can bring them back.`,
  deleteBackup: t`The file is deleted from this computer. The games are not touched.`,
  notFetched: t`That file couldn’t be fetched.`,

  backups: t`Backups`,
  backupsHint: t`One is made each day. Download one now and then, in case this computer breaks. Keep it private.`,
  noBackups: t`None yet.`,
  backUpNow: t`Back up now`,
  addBackup: t`Add a backup’s file`,
  download: t`Download`,
  restore: t`Restore`,
  occasions: {
    daily: t`Daily`,
    asked: t`Made by you`,
    uploaded: t`Added by you`,
    "before-upgrade": t`Before an upgrade`,
    "before-restore": t`Before a restore`,
  } as Record<string, string>,
  restoreWhat: (when: string) => t`Restore the backup of ${when}?`,
  restoreWarning: t`Each table, club and book in it goes back to how it was then. Newer ones stay. The present is backed up first.`,
  jobs: {
    backup: { working: t`Backing up…`, done: t`The backup is made.`, failed: t`The backup failed.` },
    restore: { working: t`Restoring…`, done: t`The backup is restored.`, failed: t`The restore failed.` },
  },

  passphrase: t`Passphrase`,
  passphraseWhy: t`This server’s host has set a passphrase for making tables, clubs and books. Guests never need it.`,
  passphraseWrong: t`That wasn’t the passphrase. Ask the host.`,
  goOn: t`Go on`,
};
