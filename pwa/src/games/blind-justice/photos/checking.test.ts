import { expect, test } from "vitest";
import { outcome, sorted } from "./checking";

const cutout = (url: string) => ({ url, width: 1, height: 1 });
const page = {
  cases: [
    { case: "1", award: 5000, sure: false, doubt: "print" as const, cutout: cutout("a") },
    { case: "2", award: 0, sure: true, doubt: null, cutout: cutout("b") },
    { case: "3", award: 7000, sure: true, doubt: null, cutout: cutout("c") },
    { case: "4", award: 8000, sure: true, doubt: null, cutout: cutout("d") },
  ],
  unread: [{ case: "5", cutout: cutout("e") }],
};
const book: Record<string, number> = { 3: 7000, 4: 0 };
const rows = sorted(page, (label) => book[label]);

test("a sure figure that would change the book needs checking, like a doubtful or a missing one", () => {
  expect(rows.doubtful.map((row) => row.case)).toEqual(["1", "4", "5"]);
  expect(outcome(rows, {})).toEqual({
    cases: [
      { case: "2", award: 0 },
      { case: "3", award: 7000 },
    ],
    unchecked: 3,
  });
});

test("the owner's word decides every row, sure or not", () => {
  const [first, third] = [
    { case: "11", award: 6000 },
    { case: "3", award: 0 },
  ];
  expect(outcome(rows, { a: first, b: null, c: third, d: null })).toEqual({ cases: [first, third], unchecked: 1 });
});
