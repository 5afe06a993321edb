const LOCALE = "en-US";
const currency = { style: "currency", currency: "USD", minimumFractionDigits: 0 } as const;

export const money = new Intl.NumberFormat(LOCALE, { ...currency, maximumFractionDigits: 0 }).format;
// `signDisplay` is too new for TVs.
const withSign = (format: (value: number) => string) => (value: number) => (value > 0 ? "+" : "") + format(value || 0);
export const signedMoney = withSign(money);
export const shortMoney = new Intl.NumberFormat(LOCALE, { ...currency, notation: "compact", maximumFractionDigits: 2 })
  .format;
export const number = new Intl.NumberFormat(LOCALE).format;
export const signed = withSign(number);
export const percent = new Intl.NumberFormat(LOCALE, { style: "percent", maximumFractionDigits: 1 }).format;
export const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" }).format;
export const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }).format;

const lists = new Intl.ListFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);
const twoDigits = new Intl.NumberFormat(LOCALE, { minimumIntegerDigits: 2 }).format;

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const ISOLATED = /^\u2068[^\u2068\u2069]*\u2069$/;

/** Fences a right-to-left name, which would otherwise reorder the sentence round it. Other text is left as it is. */
export const isolate = (text: string) =>
  RIGHT_TO_LEFT.test(text) && !ISOLATED.test(text) ? `\u2068${text}\u2069` : text;

const RIGHT_TO_LEFT_RUNS = new RegExp(`${RIGHT_TO_LEFT.source}(?: *${RIGHT_TO_LEFT.source})*`, "gu");

/** For a sentence from the server, which has its names in it already. */
export const isolateWithin = (sentence: string) => sentence.replace(RIGHT_TO_LEFT_RUNS, isolate);

// `Intl.Segmenter` is too new for TVs. This is a flag, or one character with all that is joined to it.
const FIRST_LETTER = /^\p{RI}{2}|^.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/u;

export const initial = (name: string) => FIRST_LETTER.exec(name)?.[0].toUpperCase() ?? "";

const isPlain = (value: unknown): value is object => (value as object | null)?.constructor === Object;
const mapValues = (from: object, to: (value: unknown) => unknown) =>
  Object.fromEntries(Object.entries(from).map(([key, value]) => [key, to(value)]));

function isolateAll(value: unknown): unknown {
  if (typeof value === "string") return isolate(value);
  if (Array.isArray(value)) return value.map(isolateAll);
  return isPlain(value) ? mapValues(value, isolateAll) : value;
}

/** Wraps a catalogue, so that every name or other text that is put into one of its sentences is isolated. */
export function sentences<Catalogue>(catalogue: Catalogue): Catalogue {
  if (typeof catalogue === "function")
    return ((...parts: unknown[]) => catalogue(...parts.map(isolateAll))) as Catalogue;
  return isPlain(catalogue) ? (mapValues(catalogue, sentences) as Catalogue) : catalogue;
}

export const list = (items: string[]) => lists.format(items.map(isolate));

/** `count(2, "card")` is "2 cards". */
export const count = (amount: number, one: string, many = `${one}s`) =>
  `${number(amount)} ${plurals.select(amount) === "one" ? one : many}`;

export const minutesAndSeconds = (seconds: number) => `${number(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
