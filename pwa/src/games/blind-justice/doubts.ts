import { s } from "../../strings/blind-justice";
import { askFirst } from "../../ui/ask-first";
import { SUPREME_MINIMUM } from "./model";

/** Above these, dollars were probably typed into a pad that counts thousands. */
const LIKELY = { payment: SUPREME_MINIMUM, chance: 1_000_000, space: 500_000 };

type Kind = keyof typeof LIKELY;

/** For a pad's `doubt`. */
export const doubtOf = (kind: Kind) => (amount: number) => amount > LIKELY[kind] && s.doubt.line;

/** Does the deed at once, or for an unlikely amount only once that is confirmed. */
export async function ifMeant(kind: Kind, amount: number, deed: () => unknown) {
  const { title, text, yes, no } = s.doubt;
  if (amount <= LIKELY[kind] || (await askFirst({ title: title(amount), text, yes, no }))) deed();
}
