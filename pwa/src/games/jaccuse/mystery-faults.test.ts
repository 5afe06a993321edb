import { expect, test } from "vitest";
import { KINDS } from "./model";
import { faultsOf } from "./mystery-faults";
import { mysteryOf, type Sheet, type Typed, typedOf } from "./setup";

const pile = (kind: string, cards = 5) => Array.from({ length: cards }, (_, n) => `${kind} ${n}`).join("\n");
const sheet = (n: number, changed: Partial<Sheet> = {}): Sheet => ({
  name: `Gardener ${n}`,
  role: "",
  motive: `motive ${n}`,
  opportunity: `opportunity ${n}`,
  weapon: `weapon ${n}`,
  ...changed,
});
const SOUND: Typed = {
  scene: "",
  motive: `${pile("motive")} | It had | two bars.`,
  opportunity: pile("opportunity"),
  weapon: pile("weapon"),
  suspects: [0, 1, 2].map((n) => sheet(n)),
};
const faults = (changed: Partial<Typed>, players = 3) =>
  faultsOf(mysteryOf({ own: true, typed: { ...SOUND, ...changed } }), players);
const third = (changed: Partial<Sheet>) => ({ suspects: [sheet(0), sheet(1), sheet(2, changed)] });
const weapon = (line: string) => ({ weapon: `${SOUND.weapon}\n${line}` });

test("a sound mystery has no faults, and is shown again as it was typed", () => {
  expect(faults({})).toEqual([]);
  expect(typedOf({ mystery: mysteryOf({ own: true, typed: SOUND }) })).toEqual(SOUND);
});

test("pasted lines with Windows endings and stray spaces are the same cards", () => {
  const pasted = Object.fromEntries(KINDS.map((kind) => [kind, ` ${SOUND[kind].replace(/\n/g, " \r\n\r\n")}\r\n`]));
  expect(mysteryOf({ own: true, typed: { ...SOUND, ...pasted } })).toEqual(mysteryOf({ own: true, typed: SOUND }));
});

test.each<[Partial<Typed>, string]>([
  [weapon("| Wiped."), "A line under Weapons has a story but no name before its bar."],
  [weapon("WEAPON  0"), "“WEAPON  0” is under Weapons twice."],
  [weapon("x".repeat(61)), `“${"x".repeat(24)}…” under Weapons is longer than 60 letters. A story goes after a bar.`],
  [weapon(`A hoe | ${"x".repeat(201)}`), "The story of “A hoe” is longer than 200 letters."],
  [{ weapon: pile("weapon", 51) }, "Your mystery has 61 cards of evidence, and can hold at most 60."],
  [{ suspects: [sheet(0), sheet(1)] }, "Your mystery has 2 suspects, and needs at least 3."],
  [third({ name: " " }), "Suspect 3 needs a name."],
  [third({ name: "gardener 0" }), "Two suspects are called “gardener 0”."],
  [third({ weapon: "" }), "Pick the weapon that Gardener 2 is exonerated from."],
  [third({ motive: "A card that was renamed" }), "Pick the motive that Gardener 2 is exonerated from."],
  [
    { suspects: [0, 1, 2].map((n) => sheet(n, { weapon: "weapon 0" })) },
    "At most 2 suspects can be exonerated from “weapon 0”, or it might never harden.",
  ],
])("a fault is named in the editor's words: %#", (changed, words) => {
  expect(faults(changed)).toEqual([words]);
});

test("a larger table needs more suspects and more evidence", () => {
  expect(faults({}, 4)).toEqual([
    "Your mystery has 15 cards of evidence, and needs at least 17.",
    "Your mystery has 3 suspects, and needs at least 4.",
  ]);
});
