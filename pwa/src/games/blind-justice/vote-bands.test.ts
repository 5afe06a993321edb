import { expect, test } from "vitest";
import { bandsOf } from "./vote-bands";

const rows = (amounts: number[], most: number) =>
  bandsOf(
    amounts.map((amount) => ({ amount })),
    most,
  ).map(({ low, high, ballots }) => `${low}-${high}: ${ballots.length}`);

test("each amount has a row while there is room", () => {
  expect(rows([100, 0, 20, 100], 3)).toEqual(["0-0: 1", "20-20: 1", "100-100: 2"]);
});

test("thin rows are joined, and a finding for the defense never is", () => {
  expect(rows([0, 1, 2, 3, 50, 50, 50, 50, 90], 4)).toEqual(["0-0: 1", "1-3: 3", "50-50: 4", "90-90: 1"]);
});
