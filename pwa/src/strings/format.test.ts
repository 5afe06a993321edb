import { expect, test } from "vitest";
import { initial, isolate, isolateWithin, list } from "./format";

const fenced = (text: string) => `\u2068${text}\u2069`;

test("only a right-to-left name is fenced, and only once", () => {
  expect(isolate("Zoë 李")).toBe("Zoë 李");
  expect(isolate(isolate("דנה"))).toBe(fenced("דנה"));
  expect(list(["דנה", "عمر"])).toBe(`${fenced("דנה")} and ${fenced("عمر")}`);
  expect(isolateWithin("דנה לוי, عمر and Cy")).toBe(`${fenced("דנה לוי")}, ${fenced("عمر")} and Cy`);
});

test.each([
  ["ana", "A"],
  ["e\u0301mile", "E\u0301"],
  ["👩🏽‍⚖️ Judge", "👩🏽‍⚖️"],
  ["👨‍👩‍👧‍👦👨‍👩‍👧", "👨‍👩‍👧‍👦"],
  ["🇫🇷🇩🇪", "🇫🇷"],
  ["किरण", "कि"],
])("the avatar of %s shows %s", (name, letter) => {
  expect(initial(name)).toBe(letter);
});
