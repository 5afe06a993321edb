import { expect, test } from "vitest";

const catalogues = import.meta.glob<string>(["./*.ts", "!./*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

// A step such as 4a, unless it is a key, or a place in a book that the reader may not have.
const REFERENCE = /\b\d[a-e]\b(?!":)|§|\b(rule|ruling|section|page|p\.) \d|\bcore (game|rule)|\bsee the rule/gi;

test("the pattern finds a bare reference", () => {
  expect('"4a": "Do 4b as on page 7"'.match(REFERENCE)).toEqual(["4b", "page 7"]);
});

test.each(Object.entries(catalogues))("%s sends nobody to a rulebook", (_, words) => {
  expect(words.match(REFERENCE)).toBeNull();
});
