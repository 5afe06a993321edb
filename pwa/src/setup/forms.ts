import { shelfWords as words } from "../strings/shelf";
import { t } from "../strings/shell";
import type { Form, GameSetup } from "./contract";

const isObject = (value: unknown): value is Form => typeof value === "object" && value !== null;

/** Equal as JSON, where null is the same as leaving a field out. */
export function same(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => same(one[key], other[key]));
}

/** The form with other cards in place of its own. */
export function withCards({ own }: GameSetup, form: Form, cards: Form | null): Form {
  return { ...Object.fromEntries(Object.entries(form).filter(([key]) => !own?.fields.includes(key))), ...cards };
}

/** All of an owner's cards in a form, with those that are switched off for now. */
export const enteredIn = ({ own }: GameSetup, form: Form) => own?.inUse(own.switchOn(form)) ?? null;

export const namesCards = ({ own }: GameSetup, form: Form) => own?.fields.some((field) => field in form) ?? false;

/** With the options made to suit each other. What a table `had` before any edit is left as the table has it. */
export function corrected(setup: GameSetup, form: Form, had?: Form): Form {
  const needless: Form = (had && setup.corrections?.(had)) ?? {};
  const needed = Object.entries(setup.corrections?.(form) ?? {}).filter(
    ([key, value]) => !(key in needless && same(value, needless[key]) && same(form[key], had?.[key])),
  );
  return { ...form, ...Object.fromEntries(needed) };
}

/** The form as a set holds it. */
export function tidied(setup: GameSetup, form: Form): Form {
  return withCards(setup, corrected(setup, form), setup.own?.inUse(form) ?? null);
}

/** What a set of an owner's cards starts from, so that choosing it puts them in play. */
export const blankSet = ({ own }: GameSetup): Form => (own?.appOnly ? { cards: "app" } : {});

const cardsLieUnused = ({ own }: GameSetup, form: Form) => own?.appOnly && form.cards !== "app";

/** The form as a table takes it. Unused cards go along for another evening, unless the server would refuse them. */
export function optionsOf(setup: GameSetup, form: Form): Form {
  const leftOut = cardsLieUnused(setup, form) && setup.own?.faults(form, 0).length;
  return tidied(setup, leftOut ? withCards(setup, form, null) : form);
}

export function faultsIn(setup: GameSetup, form: Form, players: number): string[] {
  const ofCards = cardsLieUnused(setup, form) ? [] : (setup.own?.faults(form, players) ?? []);
  return [...(setup.faults?.(form) ?? []), ...ofCards];
}

/** Only the options that differ, so that the rest are left alone. */
export function changesBetween(before: Form, after: Form): Form {
  const changed = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? null]));
}

/** What choosing a set changes in a form: the options that it names, and nothing else. */
export function changesFor(setup: GameSetup, set: Form): Form {
  const cleared = namesCards(setup, set) ? setup.own?.fields.map((field) => [field, null]) : [];
  return { ...Object.fromEntries(cleared ?? []), ...set };
}

/** Whether choosing the set would change nothing. */
export const follows = (setup: GameSetup, form: Form, set: Form) =>
  same(tidied(setup, form), tidied(setup, { ...form, ...changesFor(setup, set) }));

function houseLines(setup: GameSetup, form: Form): string[] {
  const mode = t.cardModes[form.cards as keyof typeof t.cardModes];
  return [mode, ...setup.describe(form)].flatMap((line) => line || []);
}

export function summaryOf(setup: GameSetup, form: Form): string {
  const cards = setup.own?.inUse(form) ? [setup.own.summary(form)] : [];
  return [...cards, ...houseLines(setup, form)].join(" · ") || words.usualOptions;
}

export const linesOf = (setup: GameSetup, form: Form) => [
  ...houseLines(setup, form),
  ...(setup.own?.lines(form) ?? []),
];

/** The lines of one version that the other lacks. A line that comes twice must be there twice. */
export function linesOnlyIn(lines: string[], others: string[]): string[] {
  const unmatched = [...others];
  return lines.filter((line) => {
    const place = unmatched.indexOf(line);
    if (place >= 0) unmatched.splice(place, 1);
    return place < 0;
  });
}

/** The lines for the cards that were changed or taken out. */
export const cardsLost = ({ own }: GameSetup, before: Form, after: Form) =>
  linesOnlyIn(own?.lines(before) ?? [], own?.lines({ ...before, ...after }) ?? []);

/** A program can shelve anything at all as an unfinished set. */
export function isReadable(setup: GameSetup, options: Form): boolean {
  try {
    return Boolean(linesOf(setup, options) && faultsIn(setup, options, 0) && tidied(setup, options));
  } catch {
    return false;
  }
}

/** The usual choices of a time, and the table's own if it is none of them. */
export function secondsWith(usual: number[], present: number | null | undefined, word: (seconds: number) => string) {
  const all = [...new Set(present ? [...usual, present] : usual)].sort((one, other) => one - other);
  return all.map((seconds) => [seconds, word(seconds)] as const);
}

/** The sets that hold everything in a form. The `usual` one is the form as it stood, and cards that were off get their own. */
export function setsFrom(setup: GameSetup, form: Form): { name: string; options: Form; usual: boolean }[] {
  const { own } = setup;
  const [entered, inUse] = [enteredIn(setup, form), own?.inUse(form)];
  const asItStood = { name: own && inUse ? own.name : words.houseOptions, options: tidied(setup, form), usual: true };
  const aside = own && entered && !same(entered, inUse);
  return [
    ...(aside ? [{ name: own.name, options: { ...blankSet(setup), ...entered }, usual: false }] : []),
    ...(same({ cards: "box", ...asItStood.options }, { cards: "box" }) ? [] : [asItStood]),
  ];
}
