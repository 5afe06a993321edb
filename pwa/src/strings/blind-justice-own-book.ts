import { count, money, sentences } from "./format";

export const o = sentences({
  defaultFee: "Appeal Cost",
  defaultFeeFor: (cases: number) =>
    `This book gives no Appeal Cost for ${count(cases, "case")}. This is charged instead.`,

  openBook: "What if they had appealed?",
  spoiler: "Open the Verdict Book?",
  spoils: "It shows the real verdict of each case that was accepted, which spoils those cases for your next game.",
  open: "Open the book",
  keepShut: "Keep it shut",
  opened: "What the court gave",
  took: (name: string, amount: number) => `${name} took ${amount ? money(amount) : "nothing"}.`,
  gave: (amount: number) => `The court gave ${amount ? money(amount) : "nothing"}.`,
  missed: (amount: number) => `${money(amount)} missed`,
  spared: "Right to accept",
  you: "You",
  unnamed: (cases: number) => `No case number was entered for ${count(cases, "accepted verdict")}.`,
  notInBook: (cases: string) => `Not in this table’s book: ${cases}.`,
});
