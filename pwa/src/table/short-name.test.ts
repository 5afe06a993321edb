import { expect, test } from "vitest";
import type { View } from "../api/types";
import { shortNameOf } from "./short-name";

function shortened(...names: string[]) {
  const table = { seats: names.map((name, seat) => ({ name, seat })) } as View;
  return names.map((_, seat) => shortNameOf(table, seat));
}

test("a long name keeps its first words, or the start of its only one", () => {
  expect(shortened("Ana", "Mary Jo Featherstonehaugh", "Wolfeschlegelstein", "Twelve chars")).toEqual([
    "Ana",
    "Mary Jo",
    "Wolfeschleg…",
    "Twelve chars",
  ]);
});

test("a name stays whole if its start could be somebody else's", () => {
  const alike = ["Alexandria Smith", "Alexandria Jones", "Ana Featherstonehaugh", "Ana"];
  expect(shortened(...alike)).toEqual(alike);
});

test("an accent or a joined emoji is never cut", () => {
  expect(shortened("Abcdefghije\u0301klmnop", "Zbcdefghi👩‍⚖️klmnop")).toEqual(["Abcdefghij…", "Zbcdefghi…"]);
});
