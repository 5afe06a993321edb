import { t } from "@lingui/core/macro";

/** For the menu's pages about players and phones, which are fetched on demand. */
export const phoneWords = {
  stayAwake: t`Keep the screen on`,
  stopsMusic: t`On this phone, that stops any music that is playing.`,
  pushNeedsCookies: t`Notifications need cookies, which this browser blocks.`,
  backToPlace: t`Back to the table`,

  freeSeat: (name: string) => t`Free ${name}’s seat?`,
  shutsOut: (name: string) => t`${name}’s phone leaves the table, and Undo can’t bring it back.`,
  shutsMeOut: t`This phone leaves the table, and Undo can’t bring it back.`,
  clerkStays: t`This phone gives up the seat, and is still the Clerk.`,
  seatOpen: t`The Clerk plays the seat until a phone takes it again.`,
  goHome: (name: string) => t`Is ${name} going home?`,
  carriesOn: (name: string) => t`The game carries on without ${name} if it can. Otherwise the Clerk plays the seat.`,
  goesHome: t`Go home`,
  makeClerk: (name: string) => t`Make ${name} the Clerk?`,
  handsOver: (name: string) => t`This phone stops being the Clerk, and only ${name} can hand the role back.`,
};
