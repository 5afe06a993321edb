import { count, sentences } from "./format";

/** For a phone's place at the table, and for what waits to be sent from it. */
export const seatWords = sentences({
  cookiesBlocked:
    "This browser blocks cookies. You can play, but your seat lasts only while this tab stays open. Allow cookies for this site to keep it.",
  tableDeleted: "This table has been deleted.",
  nextTableDeleted: "The next table has been deleted.",
  nowClerk: (name: string) => `${name} is now the Clerk, and this phone no longer is.`,
  anotherClerk: "Another phone is now the Clerk, and this one no longer is.",
  onlyWatching: "This phone has no seat, so it only watches.",
  pickSeat: "Pick a seat",

  movesWaiting: (amount: number) => `${count(amount, "move")} waiting for the network`,
  review: "Review",
  waitingTitle: "Waiting for the network",
  cancel: (what: string) => `Cancel: ${what}`,
  cancelled: "Cancelled",
  cancelling: "Cancelled, unless it has already arrived. You’ll be told if it has.",
  arrived: "Arrived",
  notMade: "Refused",
  tooLate: (what: string) => `Too late to cancel: ${what}. It had already arrived, and the Clerk can take it back.`,
  noLongerClerk: "This phone stopped being the Clerk while it waited. Ask the new Clerk to enter it.",
  lostPlace:
    "This phone lost its place meanwhile. Ask the Clerk to check the journal, and to enter it if it is missing.",
});
