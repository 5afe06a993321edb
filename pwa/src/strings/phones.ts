import { sentences } from "./format";

/** For the menu's pages about players and phones, which are fetched on demand. */
export const phoneWords = sentences({
  stayAwake: "Keep the screen on",
  stopsMusic: "On this phone, that stops any music that is playing.",
  pushNeedsCookies: "Notifications need cookies, which this browser blocks.",
  backToPlace: "Back to the table",

  freeSeat: (name: string) => `Free ${name}’s seat?`,
  shutsOut: (name: string) => `${name}’s phone leaves the table, and Undo can’t bring it back.`,
  shutsMeOut: "This phone leaves the table, and Undo can’t bring it back.",
  clerkStays: "This phone gives up the seat, and is still the Clerk.",
  seatOpen: "The Clerk plays the seat until a phone takes it again.",
  goHome: (name: string) => `Is ${name} going home?`,
  carriesOn: (name: string) => `The game carries on without ${name} if it can. Otherwise the Clerk plays the seat.`,
  goesHome: "Go home",
  makeClerk: (name: string) => `Make ${name} the Clerk?`,
  handsOver: (name: string) => `This phone stops being the Clerk, and only ${name} can hand the role back.`,
});
