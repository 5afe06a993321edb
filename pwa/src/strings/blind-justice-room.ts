import { money, number, sentences, shortMoney } from "./format";

const sum = (amount: number | null) => (amount === null ? "" : ` ${money(amount)}`);

/** The attorney's demand, and a case that is tried by teams. */
export const r = sentences({
  askForSum: "Ask for a sum",
  demand: "The demand",
  askAndStart: (amount: number | null) => `Ask${sum(amount)} and start the jury`,
  asks: (name: string, amount: number) => `${name} asks for ${money(amount)}`,
  nothing: "Nothing",
  half: "Half",
  all: "All",

  forFirm: (name: string, firm: string) => `${name} (${firm})`,
  pleadsFor: (name: string | null, firm: string) => `${name === null ? "You plead" : `${name} pleads`} for ${firm}`,
  firmOnly: "For your firm only",
  passCase: "Next attorney",
  passes: (name: string) => `${name} passes the case on`,
  sittingOut: "You came to this firm in the middle of a case. You play from the next one.",
  hasTendered: (name: string) => `${name} has tendered`,
  share: (heard: number, size: number) => `${number(heard)} of ${number(size)}`,
  turnout: (heard: number, size: number) => `${number(heard)} of ${number(size)} have tendered`,
  yours: (amount: number) => `Yours: ${amount ? money(amount) : "nothing"}`,
  firmsAgree: "The firms agree",
  votes: "How the room voted",
  band: (low: number, high: number) =>
    low === high ? (low ? money(low) : "Nothing") : `${shortMoney(low)}–${shortMoney(high)}`,
  firmsFigure: (firm: string, amount: number) => `${firm}: ${amount ? money(amount) : "nothing"}`,
});
