import { expect, test } from "vitest";
import type { Entry } from "../../../api/types";
import { rowsOf } from "./record-rows";

type Line = [kind: string, data: object, undone?: boolean];
const journal = (...lines: Line[]) =>
  lines.map(([kind, data, undone = false], id) => ({ id, kind, data, undone }) as Entry);

const accepted = (seat: number, award: number): Line[] => [
  ["case-opened", { seat, case: "7", title: "Beavers" }],
  ["verdict", { award }],
  ["verdict-accepted", { award }],
  ["transfer", { reason: "jury-award", amount: award }],
];

test("the book's figures go to the accepted cases, past appeals and whatever was undone", () => {
  const entries = journal(
    ["case-opened", { seat: 0, case: null }],
    ["demanded", { amount: 90_000 }],
    ["verdict", { award: 10_000 }],
    ["verdict-accepted", { award: 10_000 }, true],
    ["appealed", { case: "41", claim: 80_000 }],
    ["appeal-decided", { case: "41", award: 75_000, won: true }],
    ...accepted(1, 20_000),
    ["case-opened", { seat: 0 }],
  );
  expect(rowsOf(entries)[1]).toMatchObject({ jury: 20_000, book: null, claim: null });
  const book = { case: "7", award: 0, title: null, outcome: null };
  expect(rowsOf(entries, [{ seat: 1, case: "7", taken: 20_000, claim: 30_000, book }])).toMatchObject([
    { label: "41", asked: 90_000, jury: 10_000, book: 75_000, ending: "won" },
    { title: "Beavers", asked: null, claim: 30_000, book: 0, ending: "accepted" },
    { jury: null, ending: "unfinished" },
  ]);
});

test("a payment that is put right twice stays with its own case", () => {
  const entries = journal(
    ...accepted(0, 400_000),
    ...accepted(1, 20_000),
    ["payment-reversed", { entry: 3, instead: 4000 }],
    ["transfer", { reason: "jury-award", amount: 4000 }],
    ["payment-reversed", { entry: 9, instead: 40_000 }],
  );
  expect(rowsOf(entries).map(({ corrected }) => corrected)).toEqual([40_000, null]);
});
