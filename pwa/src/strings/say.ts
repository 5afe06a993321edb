import { type Messages, setupI18n } from "@lingui/core";
import { isolate, number, numberLocale } from "./format";
import { language } from "./language";

const lingui = setupI18n({ locale: language, locales: numberLocale, messages: { [language]: {} } });

function asValue(value: unknown) {
  // Lingui reads `\u0041` in a finished sentence as "A", so a backslash in a name has to be given as such an escape.
  if (typeof value === "string") return isolate(value).replace(/\\/g, "\\x5c");
  if (typeof value !== "number") return value;
  // Written the local way, yet still a number, because a translation may need a plural where English has none.
  return { [Symbol.toPrimitive]: (hint: string) => (hint === "number" ? value : number(value)) };
}

/** Puts values into a message. The build calls this wherever the source has a message with placeholders. */
export function say(message: Messages[string], values: Record<string, unknown>): string {
  lingui.load(language, { message });
  return lingui._("message", Object.fromEntries(Object.entries(values).map(([name, value]) => [name, asValue(value)])));
}
