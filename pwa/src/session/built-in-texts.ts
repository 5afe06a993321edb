/**
 * The built-in cases, cards, suspects and witnesses. Views and journals hold them in English, since phones share those,
 * and the server gives their translations apart. It leaves out whatever a table's owners wrote themselves.
 */
import { signal } from "@preact/signals";
import { request } from "../api/client";
import type { Entry, Schemas, View } from "../api/types";
import { language } from "../strings/language";
import { t } from "../strings/shell";
import { recall, remember } from "../ui/storage";

export type Texts = Schemas["Texts"];

/** Where each group's texts are found. A kept Chance card's `name` isn't among them, because commands send it back. */
const FIELDS = {
  cases: /^(title|facts|outcome)$/,
  chance: /^(title|text|cards?)$/,
  mystery: /^(scene|name|role|story|motive|opportunity|weapon)$/,
  witnesses: /^(name|text)$/,
  bias: /^bias_names?$/,
};
const GROUPS = Object.keys(FIELDS) as (keyof typeof FIELDS)[];

export const needsTexts = language !== "en";

const tableTexts = signal<Texts | null>(null);
let textsAreFor = "";
let missed = false;

const namesPlayer = ({ kind, data }: Entry) => kind in t.entries && "name" in data;

/** A copy with its built-in texts in this phone's language. `field` is for a bare text: where it was found. */
export function translated<T>(value: T, field = "", texts = tableTexts.value): T {
  if (!texts || !value) return value;
  if (typeof value === "string") {
    const found = GROUPS.map((group) => FIELDS[group].test(field) && texts[group][value]);
    return (found.find((text) => typeof text === "string") as T) ?? value;
  }
  if (Array.isArray(value)) return value.map((each) => translated(each, field, texts)) as T;
  if (typeof value !== "object" || namesPlayer(value as unknown as Entry)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, translated(each, name, texts)])) as T;
}

export const translatedView = (table: View) =>
  tableTexts.value ? ({ ...table, state: translated(table.state), latest: translated(table.latest) } as View) : table;

/** Fetches a table's texts when it is first seen and when its options change. The last table's are kept for offline. */
export async function followTexts({ code, options }: View) {
  const wanted = JSON.stringify([language, code, options]);
  if (!needsTexts || (wanted === textsAreFor && !missed)) return;
  [textsAreFor, missed] = [wanted, false];
  const [keptFor, kept] = recall<[string?, Texts?]>("texts", []);
  tableTexts.value = (keptFor === wanted && kept) || null;
  const reply = await request<Texts>("GET", `/tables/${code}/texts`);
  if (wanted !== textsAreFor) return;
  missed = !reply.ok;
  if (!reply.ok) return;
  tableTexts.value = reply.data;
  remember("texts", [wanted, reply.data]);
}
