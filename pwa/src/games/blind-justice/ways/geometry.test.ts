import { expect, test } from "vitest";
import { cellOf, pathOf } from "./geometry";

const at = ({ column, row }: { column: number; row: number }) => `${column},${row}`;

test("no two of the 32 spaces share a cell", () => {
  const ring = (level: "district" | "superior", length: number) =>
    Array.from({ length }, (_, place) => at(cellOf(level, place)));
  expect(new Set([...ring("district", 20), ...ring("superior", 12)]).size).toBe(32);
});

test("a pawn walks round the corner and past Recess", () => {
  const move = { turn_number: 9, seat: 0, level: "district", start: 18, die: 3, end: 1 } as const;
  expect(pathOf(move, 20).map(at)).toEqual(["0,2", "0,1", "0,0", "1,0"]);
});
