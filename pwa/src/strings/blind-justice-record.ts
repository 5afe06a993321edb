import { t } from "@lingui/core/macro";
import { day, money } from "./format";

/** The printed result of a short game. */
export const r = {
  heading: (at: number) => t`Blind Justice, ${{ date: day(at) }}`,
  cases: t`The cases`,
  asked: t`Asked`,
  jury: t`Jury`,
  book: t`Book`,
  onTheCard: t`Card’s claim`,
  unknown: "–",
  numbered: (place: number, title: string) => t`${place}. ${title}`,
  unnamed: t`A jury case`,
  pleadedBy: (name: string, ending: string) => t`${name}: ${ending}`,
  endings: { accepted: t`accepted`, won: t`appeal won`, lost: t`appeal lost`, unfinished: t`left unfinished` },
  corrected: (paid: number) => t`The Clerk changed its payment to ${{ paid: money(paid) }}.`,
  noCases: t`No case was tried.`,
  addBook: t`Add the book’s figures`,
  print: t`Print`,
};
