import { expect, test } from "vitest";
import { byline, headline, rankAmong } from "./outcome";

type Seat = [name: string, place: number, how?: "won" | "left"];

const result = (game: string, ...seats: Seat[]) => ({
  game,
  players: seats.map(([name, place, how]) => ({
    name,
    place,
    won: how === "won",
    left: how === "left",
    regular: null,
    score: null,
  })),
});

test.each([
  ["Ben wins", result("blind-justice", ["Ana", 2], ["Ben", 1, "won"])],
  ["Ana and Cy share the win", result("doolittle-waite", ["Ana", 1, "won"], ["Ben", 3], ["Cy", 1, "won"])],
  ["A draw", result("witch-trial", ["Ana", 1, "won"], ["Ben", 1, "won"])],
  ["Ana wins", result("witch-trial", ["Ana", 1, "won"], ["Ben", 2, "left"])],
  ["Ben is arrested", result("jaccuse", ["Ana", 1, "won"], ["Ben", 3], ["Cy", 1, "won"], ["Di", 4, "left"])],
  ["A dead heat", result("jaccuse", ["Ana", 1], ["Ben", 1], ["Cy", 1])],
])("a result is headed: %s", (words, game) => {
  expect(headline(game)).toBe(words);
});

test.each([
  ["ahead of Cy and Ana", result("blind-justice", ["Ana", 3], ["Ben", 1, "won"], ["Cy", 2], ["Di", 4, "left"])],
  ["Ana and Cy walked free", result("jaccuse", ["Ana", 1, "won"], ["Ben", 3], ["Cy", 1, "won"])],
  ["The others went home", result("witch-trial", ["Ana", 1, "won"], ["Ben", 2, "left"])],
  ["between A, B, C, and 2 others", result("doolittle-waite", ...[..."ABCDE"].map((name): Seat => [name, 1, "won"]))],
])("under its heading: %s", (words, game) => {
  expect(byline(game)).toBe(words);
});

test("equal ratings share a rank", () => {
  const standings = [1200, 1100, 1100, 900].map((rating) => ({ rating }));
  expect(standings.map(({ rating }) => rankAmong(standings, rating))).toEqual([1, 2, 2, 4]);
});
