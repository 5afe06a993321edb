import type { Schemas } from "../../api/types";
import { s } from "../../strings/jaccuse-setup";
import { KINDS, type Kind } from "./model";

export type Sheet = Record<Kind | "name" | "role", string>;

/** An owner's cards as typed: each pile is a text with a card on each line. */
export type Typed = Record<Kind | "scene", string> & { suspects: Sheet[] };

/** The options as this phone keeps them. What was typed stays while `own` is off. */
export type Setup = Schemas["JaccuseOptionsInput"] & { own?: boolean; typed?: Typed };

export const NOTHING_TYPED: Typed = { scene: "", motive: "", opportunity: "", weapon: "", suspects: [] };

export function pileOf(typed: Typed, type: Kind) {
  return typed[type]
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [name = "", ...story] = line.split("|");
      return { type, name: name.trim(), story: story.join("|").trim() || null };
    });
}

/** The suspects that players can pick from. A box's own are unknown until they are typed in. */
export function castOf({ own, typed, cards }: Setup): string[] {
  if (own) return (typed?.suspects ?? []).map(({ name }) => name.trim()).filter(Boolean);
  return cards === "app" ? s.cast : [];
}

/** Picks run from the first seat without gaps, so they end at the first that no longer fits. */
export function picksOf(setup: Setup): string[] {
  const picks = setup.characters ?? [];
  const cast = castOf(setup);
  const gap = picks.findIndex((name) => !cast.includes(name));
  return gap < 0 ? picks : picks.slice(0, gap);
}

export function finalOptions(setup: Setup): Setup {
  const { cards, majority, vote_seconds, own, typed = NOTHING_TYPED } = setup;
  const mystery = {
    scene: typed.scene.trim() || null,
    suspects: typed.suspects.map((sheet) => ({ ...sheet, name: sheet.name.trim(), role: sheet.role.trim() || null })),
    evidence: KINDS.flatMap((kind) => pileOf(typed, kind)),
  };
  return {
    cards,
    majority,
    vote_seconds: cards === "app" ? vote_seconds : null,
    mystery: own ? mystery : null,
    characters: picksOf(setup),
  };
}
