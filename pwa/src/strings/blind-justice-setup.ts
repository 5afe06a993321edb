import { t } from "@lingui/core/macro";

/** For the options, which a game in play doesn't load. */
export const s = {
  verdictBook: t`Verdict Book`,
  teams: t`Teams`,
  teamsHint: t`Our way for up to 40 people. Name firms instead of players. Everyone joins one from their own phone.`,
  juryTime: t`Jury time`,
  seconds: (seconds: number) => t`${seconds} s`,
  period: t`Playing period`,
  minutes: (minutes: number) => (minutes ? t`${minutes} min` : t`None`),
  printedBook: t`The printed one`,
  starterBook: t`Starter book`,
  untitled: t`Untitled book`,
  otherBook: t`The book chosen before`,
  deletedBook: t`A deleted book`,
  bookDeleted: t`The Verdict Book that was chosen has been deleted. Choose another.`,
  bookHints: {
    box: t`With a book in the app, an appeal needs only the case’s number.`,
    app: t`The starter book’s cases are model-written fiction.`,
  },
  manageBooks: t`Import or edit books from the home screen, under Verdict Book.`,
};
