import { plural, t } from "@lingui/core/macro";
import { money } from "./format";

export const o = {
  defaultFee: t`Appeal Cost`,
  defaultFeeFor: (cases: number) =>
    plural(cases, {
      one: "This book gives no Appeal Cost for # case. This is charged instead.",
      other: "This book gives no Appeal Cost for # cases. This is charged instead.",
    }),

  openBook: t`What if they had appealed?`,
  spoiler: t`Open the Verdict Book?`,
  spoils: t`It shows the real verdict of each case that was accepted, which spoils those cases for your next game.`,
  open: t`Open the book`,
  keepShut: t`Keep it shut`,
  opened: t`What the court gave`,
  took: (name: string | null, amount: number) => {
    if (name === null) return amount ? t`You took ${{ amount: money(amount) }}.` : t`You took nothing.`;
    return amount ? t`${name} took ${{ amount: money(amount) }}.` : t`${name} took nothing.`;
  },
  gave: (amount: number) => (amount ? t`The court gave ${{ amount: money(amount) }}.` : t`The court gave nothing.`),
  missed: (amount: number) => t`${{ amount: money(amount) }} missed`,
  spared: t`Right to accept`,
  unnamed: (cases: number) =>
    plural(cases, {
      one: "No case number was entered for # accepted verdict.",
      other: "No case number was entered for # accepted verdicts.",
    }),
  notInBook: (cases: string) => t`Not in this table’s book: ${cases}.`,
};
