import { decimalMark } from "../strings/format";

/** What has been keyed into a pad for money, and what it comes to. */
export interface Keyed {
  /** Digits, with at most one decimal mark. */
  text: string;
  /** Whether it counts dollars rather than thousands. */
  exact: boolean;
}

export type Flaw = "whole-thousands" | "whole-dollars" | "comma" | "too-large";

export const NOTHING_KEYED: Keyed = { text: "", exact: false };
export const MOST_DOLLARS = 1_000_000_000;
const LONGEST = 14;

/** `key` is a digit, a point, a comma, or null for a backspace. */
export function press(keyed: Keyed, key: string | null, mark = decimalMark): Keyed {
  if (key === null) return { ...keyed, text: keyed.text.slice(0, -1) };
  if (keyed.text.length >= LONGEST || (key === mark && keyed.text.includes(mark))) return keyed;
  return { ...keyed, text: (keyed.text + key).replace(/^0(?=\d)/, "") };
}

/** The sum in dollars, with a flaw if it can't be used. Null until a digit has been keyed, or if it can't be read. */
export function read(keyed: Keyed, thousandsOnly = false, mark = decimalMark): { dollars: number | null; flaw?: Flaw } {
  const { exact } = keyed;
  // Where decimals follow a comma, the two marks swap their parts.
  const text = mark === "," ? keyed.text.replace(/[.,]/g, (typed) => (typed === "," ? "." : ",")) : keyed.text;
  // "2,500" is $2,500 to one typist, $2,500,000 by the pad's count, and "2,5" is a decimal to a third.
  if (text.includes(",") && !(exact && /^\d{1,3}(,\d{3})+(\.\d*)?$/.test(text)))
    return { dollars: null, flaw: "comma" };
  if (!/\d/.test(text)) return { dollars: null };
  const [whole = "", fraction = ""] = text.replace(/,/g, "").split(".");
  const places = exact ? 0 : 3;
  const dollars = Number(whole + fraction.padEnd(places, "0").slice(0, places));
  if (dollars > MOST_DOLLARS) return { dollars, flaw: "too-large" };
  const beyond = /[1-9]/.test(fraction.slice(places));
  if (thousandsOnly && (beyond || dollars % 1000)) return { dollars, flaw: "whole-thousands" };
  // "2.500" in exact dollars may be meant as $2,500, so it isn't taken for $2.
  return beyond || (exact && fraction.length > 2) ? { dollars, flaw: "whole-dollars" } : { dollars };
}
