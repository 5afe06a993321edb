import { expect, test } from "vitest";
import { onOneAxis } from "./rating-lines";

test("a career starts at 1,000 before its first game and stays level after its last", () => {
  const founder = [
    { game: 1, rating: 1050 },
    { game: 2, rating: 1020 },
  ];
  const newcomer = [{ game: 5, rating: 960 }];
  expect(onOneAxis([founder, newcomer])).toEqual({
    steps: [0, 1, 2, 4, 5],
    values: [
      [1000, 1050, 1020, null, 1020],
      [null, null, null, 1000, 960],
    ],
  });
});
