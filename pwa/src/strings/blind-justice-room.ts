import { t } from "@lingui/core/macro";
import { money, shortMoney } from "./format";

/** The attorney's demand, and a case that is tried by teams. */
export const r = {
  askForSum: t`Ask for a sum`,
  demand: t`The demand`,
  askAndStart: (amount: number | null) =>
    amount === null ? t`Ask and start the jury` : t`Ask ${{ amount: money(amount) }} and start the jury`,
  asks: (name: string, amount: number) => t`${name} asks for ${{ amount: money(amount) }}`,
  nothing: t`Nothing`,
  half: t`Half`,
  all: t`All`,

  forFirm: (name: string, firm: string) => t`${name} (${firm})`,
  pleadsFor: (name: string | null, firm: string) =>
    name === null ? t`You plead for ${firm}` : t`${name} pleads for ${firm}`,
  firmOnly: t`For your firm only`,
  passCase: t`Next attorney`,
  passes: (name: string) => t`${name} passes the case on`,
  sittingOut: t`You came to this firm in the middle of a case. You play from the next one.`,
  hasTendered: (name: string) => t`${name} has tendered`,
  share: (heard: number, size: number) => t`${heard} of ${size}`,
  turnout: (heard: number, size: number) => t`${heard} of ${size} have tendered`,
  yours: (amount: number) => (amount ? t`Yours: ${{ amount: money(amount) }}` : t`Yours: nothing`),
  firmsAgree: t`The firms agree`,
  votes: t`How the room voted`,
  band: (low: number, high: number) =>
    low === high ? (low ? money(low) : t`Nothing`) : `${shortMoney(low)}–${shortMoney(high)}`,
  firmsFigure: (firm: string, amount: number) =>
    amount ? t`${firm}: ${{ amount: money(amount) }}` : t`${firm}: nothing`,
};
