import { expect, test } from "vitest";
import { say } from "./say";
import { t } from "./shell";

test.each(["{name}", "#", "$&", "\\u0041", "\\x41", "it's '{'"])("the name %s stays as it was typed", (name) => {
  expect(t.passTo(name)).toBe(`Pass the phone to ${name}`);
  expect(t.outcome([name], [])).toBe(`${name} wins`);
});

test("a right-to-left name is fenced once, even in a sentence within a sentence", () => {
  expect(t.retold.undo(t.pays("דנה", null, 5000))).toBe("Undone: \u2068דנה\u2069 pays the court $5,000");
});

test("a number is written the local way, and can still choose a plural", () => {
  const message: Parameters<typeof say>[0] = [["n"], ["n", "plural", { one: [" is"], other: [" are ", "#"] }]];
  expect([1, 1200].map((n) => say(message, { n }))).toEqual(["1 is", "1,200 are 1,200"]);
});

test("a plural may have a form for one exact number, and another plural within it", () => {
  const cards: Parameters<typeof say>[0] = [["m", "plural", { one: ["a card"], other: ["#", " cards"] }]];
  const message: typeof cards = [["n", "plural", { 0: ["Nobody"], other: ["#", " hold ", ...cards] }]];
  expect([0, 3].map((n) => say(message, { n, m: 2 }))).toEqual(["Nobody", "3 hold 2 cards"]);
});
