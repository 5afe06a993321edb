import { expect, test } from "vitest";
import { gapsIn, keyOf, stepped } from "./labels";

test("one case has one key, however it is written", () => {
  expect(["7", "#7", "007", "No. 7", "Number 7"].map(keyOf)).toEqual(Array(5).fill("7"));
  expect(["D-07", "d7"].map(keyOf)).toEqual(["d-7", "d-7"]);
});

test("the number advances within its series", () => {
  expect(["9", "D-099", "7a", "Goat"].map((label) => stepped(label, 1))).toEqual(["10", "D-100", "8", "Goat1"]);
  expect(stepped("1", -1)).toBe("1");
});

test("gaps lie between the cases of one series", () => {
  expect(gapsIn(["10", "3", "4", "6", "S1", "s-3", "7a", "Goat"])).toEqual([
    { first: "5", last: "5", size: 1 },
    { first: "7", last: "9", size: 3 },
    { first: "S2", last: "S2", size: 1 },
  ]);
});
