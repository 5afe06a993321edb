import { expect, test } from "vitest";
import { type Texts, translated } from "./built-in-texts";

const NONE: Texts = { language: "de", cases: {}, chance: {}, mystery: {}, witnesses: {}, bias: {} };

test("a kept card keeps the name that commands know it by", () => {
  const texts = { ...NONE, chance: { Windfall: "Geldsegen", "Collect.": "Kassiere." } };
  const state = { held: [{ name: "Windfall", text: "Collect." }], last: { title: "Windfall", note: "Windfall" } };
  expect(translated(state, "", texts)).toEqual({
    held: [{ name: "Windfall", text: "Kassiere." }],
    last: { title: "Geldsegen", note: "Windfall" },
  });
});

test("a player's name and an owner's witness stay as they were typed", () => {
  const mystery = { ...NONE, mystery: { "Major Tull": "Commandant Tull" } };
  const entries = ["player-added", "suspect-seated"].map((kind) => ({ kind, data: { name: "Major Tull" } }));
  expect(translated(entries, "", mystery).map(({ data }) => data.name)).toEqual(["Major Tull", "Commandant Tull"]);

  const bias = { ...NONE, bias: { Justice: "Recht" } };
  const state = { bias_names: ["Justice", "constructor"], row: [{ name: "Justice", text: null }] };
  expect(translated(state, "", bias)).toEqual({ ...state, bias_names: ["Recht", "constructor"] });
});
