import { expect, test } from "vitest";
import { remarkWords } from "./computer-remarks";

const nameOf = (seat: number) => ["Ann", "דנה"][seat] ?? "";

test("a line names its rival, even in seat 0, and varies with the move", () => {
  const sues = { kind: "sues", data: { rival: 0 } };
  expect([0, 1, 2].map((variety) => remarkWords(sues, nameOf, variety))).toEqual([
    "Nothing personal, Ann.",
    "Ann, you’ve been served.",
    "Nothing personal, Ann.",
  ]);
  expect(remarkWords({ kind: "sues", data: { rival: 1 } }, nameOf)).toBe("Nothing personal, \u2068דנה\u2069.");
});

test("a reason gives its figures", () => {
  const data = { case_number: 2, amount: 150_000, percent: 38, stake: 800_000 };
  expect(remarkWords({ kind: "held-out", data }, nameOf)).toBe(
    "Case 2: $150,000 wasn’t enough. On the face-up cards, my chance of $800,000 was 38%.",
  );
});

test("a kind from a newer server is left unsaid", () => {
  expect(remarkWords({ kind: "sings", data: {} }, nameOf)).toBe("");
});
