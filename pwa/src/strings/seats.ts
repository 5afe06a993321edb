import { plural, t } from "@lingui/core/macro";

/** For a phone's place at the table, and for what waits to be sent from it. */
export const seatWords = {
  cookiesBlocked: t`This browser blocks cookies. You can play, but your seat lasts only while this tab stays open. Allow cookies for this site to keep it.`,
  tableDeleted: t`This table has been deleted.`,
  nextTableDeleted: t`The next table has been deleted.`,
  nowClerk: (name: string) => t`${name} is now the Clerk, and this phone no longer is.`,
  anotherClerk: t`Another phone is now the Clerk, and this one no longer is.`,
  onlyWatching: t`This phone has no seat, so it only watches.`,
  pickSeat: t`Pick a seat`,

  movesWaiting: (amount: number) =>
    plural(amount, { one: "# move waiting for the network", other: "# moves waiting for the network" }),
  review: t`Review`,
  waitingTitle: t`Waiting for the network`,
  cancel: (what: string) => t`Cancel: ${what}`,
  cancelled: t`Cancelled`,
  cancelling: t`Cancelled, unless it has already arrived. You’ll be told if it has.`,
  arrived: t`Arrived`,
  notMade: t`Refused`,
  tooLate: (what: string) => t`Too late to cancel: ${what}. It had already arrived, and the Clerk can take it back.`,
  noLongerClerk: t`This phone stopped being the Clerk while it waited. Ask the new Clerk to enter it.`,
  lostPlace: t`This phone lost its place meanwhile. Ask the Clerk to check the journal, and to enter it if it is missing.`,
};
