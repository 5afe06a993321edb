import { language } from "./language";

/** The browser's own kind of this language, such as Mexican Spanish, which writes numbers and dates its own way. */
const localKind = navigator.languages.find((tag) => tag.replace(/-([A-Z]{2}|\d{3})$/, "") === language) ?? language;
/** The games' own cards write dollars the American way, so English does too. */
export const numberLocale = language === "en" ? "en-US" : localKind;

/** With a bare "$", where a language would say "US$". `narrowSymbol` is too new for TVs. */
function dollars(options: Intl.NumberFormatOptions) {
  const currency = { style: "currency", currency: "USD", minimumFractionDigits: 0, useGrouping: "always" } as const;
  const format = new Intl.NumberFormat(numberLocale, { ...currency, ...options });
  return (amount: number) =>
    format
      .formatToParts(amount)
      .map(({ type, value }) => (type === "currency" ? "$" : value))
      .join("");
}

export const money = dollars({ maximumFractionDigits: 0 });
// `signDisplay` is too new for TVs.
const withSign = (format: (value: number) => string) => (value: number) => (value > 0 ? "+" : "") + format(value || 0);
export const signedMoney = withSign(money);
export const shortMoney = dollars({ notation: "compact", maximumFractionDigits: 2 });
export const number = new Intl.NumberFormat(numberLocale).format;
export const signed = withSign(number);
export const percent = new Intl.NumberFormat(numberLocale, { style: "percent", maximumFractionDigits: 1 }).format;
export const decimalMark = number(0.5).charAt(1);

export const dates = (options: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(localKind, options).format;
export const timeOfDay = dates({ timeStyle: "short" });
export const day = dates({ dateStyle: "medium" });

const lists = new Intl.ListFormat(numberLocale);
const alternatives = new Intl.ListFormat(numberLocale, { type: "disjunction" });
const twoDigits = new Intl.NumberFormat(numberLocale, { minimumIntegerDigits: 2 }).format;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /\u2068[^\u2068\u2069]*\u2069/g;

/** Fences a right-to-left name, which would otherwise reorder the sentence round it. Other text is left as it is. */
export const isolate = (text: string) =>
  RIGHT_TO_LEFT.test(text.replace(ISOLATED, "")) ? `\u2068${text}\u2069` : text;

const RIGHT_TO_LEFT_RUNS = new RegExp(`${RIGHT_TO_LEFT.source}(?: *${RIGHT_TO_LEFT.source})*`, "gu");

/** For a sentence from the server, which has its names in it already. */
export const isolateWithin = (sentence: string) => sentence.replace(RIGHT_TO_LEFT_RUNS, isolate);

// `Intl.Segmenter` is too new for TVs. This is a flag, or one character with all that is joined to it.
const FIRST_LETTER = /^\p{RI}{2}|^.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/u;

export const initial = (name: string) => FIRST_LETTER.exec(name)?.[0].toUpperCase() ?? "";

export const either = (items: string[]) => alternatives.format(items);
export const list = (items: string[]) => lists.format(items.map(isolate));

export const minutesAndSeconds = (seconds: number) => `${number(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
