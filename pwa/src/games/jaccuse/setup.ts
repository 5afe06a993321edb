import type { Schemas } from "../../api/types";
import { sameName } from "../../setup/names";
import { s } from "../../strings/jaccuse-setup";
import { KINDS, type Kind } from "./model";

export type Sheet = Record<Kind | "name" | "role", string>;

/** An owner's cards as typed: each pile is a text with a card on each line. */
export type Typed = Record<Kind | "scene", string> & { suspects: Sheet[] };

/** The options while they are edited. `typed` stands in for `mystery`, and stays while `own` is off. */
export type Setup = Schemas["JaccuseOptionsInput"] & { own?: boolean | null; typed?: Typed | null };

export type Mystery = NonNullable<Setup["mystery"]>;

export function pileOf(typed: Typed, type: Kind) {
  return typed[type]
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [name = "", ...story] = line.split("|");
      return { type, name: name.trim(), story: story.join("|").trim() || null };
    });
}

export const isOwn = (form: Setup) => form.own ?? Boolean(form.mystery);

/** What the editor shows: a table's or a set's mystery until something is typed over it. */
export function typedOf({ typed, mystery }: Setup): Typed {
  if (typed) return typed;
  const cards = (kind: Kind) => mystery?.evidence.filter(({ type }) => type === kind) ?? [];
  const byKind = (text: (kind: Kind) => string) =>
    Object.fromEntries(KINDS.map((kind) => [kind, text(kind)])) as Record<Kind, string>;
  const line = ({ name, story }: Mystery["evidence"][number]) => (story ? `${name} | ${story}` : name);
  const sheets = mystery?.suspects.map((sheet) => ({
    name: sheet.name,
    role: sheet.role ?? "",
    ...byKind((kind) => cards(kind).find(({ name }) => sameName(name, sheet[kind]))?.name ?? sheet[kind]),
  }));
  return { scene: mystery?.scene ?? "", ...byKind((kind) => cards(kind).map(line).join("\n")), suspects: sheets ?? [] };
}

/** The owner's mystery as the server takes it. Null if it is switched off, or nothing is entered. */
export function mysteryOf(form: Setup): Mystery | null {
  const { typed } = form;
  if (!isOwn(form)) return null;
  if (!typed) return form.mystery ?? null;
  const scene = typed.scene.trim() || null;
  const suspects = typed.suspects.map((sheet) => ({
    ...sheet,
    name: sheet.name.trim(),
    role: sheet.role.trim() || null,
  }));
  const evidence = KINDS.flatMap((kind) => pileOf(typed, kind));
  return scene || suspects.length || evidence.length ? { scene, suspects, evidence } : null;
}

/** The suspects that players can pick from. A box's own are unknown until they are typed in. */
export function castOf(form: Setup): string[] {
  if (isOwn(form)) return (mysteryOf(form)?.suspects ?? []).map(({ name }) => name).filter(Boolean);
  return form.cards === "app" ? s.cast : [];
}

/** Picks run from the first seat without gaps, so they end at the first that no longer fits. */
export function picksOf(form: Setup): string[] {
  const cast = castOf(form);
  const picks = (form.characters ?? []).map((picked) => cast.find((name) => sameName(name, picked)) ?? "");
  return picks.includes("") ? picks.slice(0, picks.indexOf("")) : picks;
}
