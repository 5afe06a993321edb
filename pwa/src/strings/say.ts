import type { Messages } from "@lingui/core";
import { isolate, number, numberLocale } from "./format";

type Message = Messages[string];

const plurals = new Intl.PluralRules(numberLocale);

/**
 * Puts values into a message as Lingui compiled it. The build calls this wherever the source has placeholders. Lingui's
 * own runtime would add 2 KB to the first load, for formats that the catalogues' check doesn't allow.
 */
export function say(message: Message, values: Record<string, unknown>, counted?: number): string {
  if (typeof message === "string") return message;
  const parts = message.map((part) => {
    if (typeof part === "string") return part === "#" && counted !== undefined ? number(counted) : part;
    const [name, type, format] = part;
    const value = values[name];
    if (type !== "plural") return typeof value === "number" ? number(value) : isolate(String(value ?? ""));
    const [amount, forms] = [Number(value), format as Record<string, Message>];
    return say(forms[amount] ?? forms[plurals.select(amount)] ?? forms.other ?? "", values, amount);
  });
  return parts.join("");
}
