import { expect, test } from "vitest";
import { NOTHING_KEYED, press, read } from "./amount";

const keyed = (keys: string, exact = false) =>
  [...keys].reduce((last, key) => press(last, key === "<" ? null : key), { ...NOTHING_KEYED, exact });

test.each([
  ["16", 16_000],
  ["0", 0],
  ["007", 7000],
  ["2.5", 2500],
  ["2.", 2000],
  [".5", 500],
  ["2..5", 2500],
  ["1.005", 1005],
  ["2.5<<5", 25_000],
  ["1000000", 1_000_000_000],
  ["", null],
  [".", null],
  ["1<<", null],
])("%s in thousands is %s", (keys, dollars) => {
  expect(read(keyed(keys))).toEqual({ dollars });
});

test.each([
  ["2500", 2500],
  ["2,500", 2500],
  ["1,250,000.00", 1_250_000],
])("%s in exact dollars is %s", (keys, dollars) => {
  expect(read(keyed(keys, true))).toEqual({ dollars });
});

test.each([
  ["2,5", false, "comma"],
  ["2,500", false, "comma"],
  ["2,5", true, "comma"],
  ["2.5", true, "whole-dollars"],
  ["2.000", true, "whole-dollars"],
  ["1.0005", false, "whole-dollars"],
  ["1000001", false, "too-large"],
])("%s is refused rather than guessed at (exact: %s)", (keys, exact, flaw) => {
  expect(read(keyed(keys, exact)).flaw).toBe(flaw);
});

test("where only whole thousands count, a fraction is refused", () => {
  expect(read(keyed("2.5"), true)).toEqual({ dollars: 2500, flaw: "whole-thousands" });
  expect(read(keyed("2.0"), true)).toEqual({ dollars: 2000 });
});

test.each([
  ["2,5", false, { dollars: 2500 }],
  ["2,,5", false, { dollars: 2500 }],
  ["1.250.000,00", true, { dollars: 1_250_000 }],
  ["2.500", false, { dollars: null, flaw: "comma" }],
  ["2,500", true, { dollars: 2, flaw: "whole-dollars" }],
])("where decimals follow a comma, %s (exact: %s) is %j", (keys, exact, sum) => {
  const typed = [...keys].reduce((last, key) => press(last, key, ","), { ...NOTHING_KEYED, exact });
  expect(read(typed, false, ",")).toEqual(sum);
});
