const LOCALE = "en-US";
const currency = { style: "currency", currency: "USD", minimumFractionDigits: 0 } as const;

export const money = new Intl.NumberFormat(LOCALE, { ...currency, maximumFractionDigits: 0 }).format;
export const signedMoney = new Intl.NumberFormat(LOCALE, { ...currency, signDisplay: "exceptZero" }).format;
export const shortMoney = new Intl.NumberFormat(LOCALE, { ...currency, notation: "compact", maximumFractionDigits: 2 })
  .format;
export const number = new Intl.NumberFormat(LOCALE).format;
export const signed = new Intl.NumberFormat(LOCALE, { signDisplay: "exceptZero" }).format;
export const percent = new Intl.NumberFormat(LOCALE, { style: "percent", maximumFractionDigits: 1 }).format;
export const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" }).format;
export const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }).format;

const lists = new Intl.ListFormat(LOCALE);
const plurals = new Intl.PluralRules(LOCALE);
const twoDigits = new Intl.NumberFormat(LOCALE, { minimumIntegerDigits: 2 }).format;

export const list = (items: string[]) => lists.format(items);

/** `count(2, "card")` is "2 cards". */
export const count = (amount: number, one: string, many = `${one}s`) =>
  `${number(amount)} ${plurals.select(amount) === "one" ? one : many}`;

export const minutesAndSeconds = (seconds: number) => `${number(Math.floor(seconds / 60))}:${twoDigits(seconds % 60)}`;
