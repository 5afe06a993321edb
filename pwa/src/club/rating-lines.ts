import type { Schemas } from "../api/types";

const NEWCOMER = 1000;

type Points = Pick<Schemas["RatingPoint"], "game" | "rating">[];

/**
 * Puts several careers on one axis of the club's games. Each starts as a newcomer just before its first game, and
 * runs on level after its last, since a rating stays as it is.
 */
export function onOneAxis(careers: Points[]): { steps: number[]; values: (number | null)[][] } {
  const last = Math.max(...careers.map((points) => points.at(-1)?.game ?? 0));
  const ratings = careers.map((points) => {
    const [first, latest] = [points[0], points.at(-1)];
    if (!first || !latest) return new Map<number, number>();
    const whole = [{ game: first.game - 1, rating: NEWCOMER }, ...points, { ...latest, game: last }];
    return new Map(whole.map(({ game, rating }) => [game, rating]));
  });
  const steps = [...new Set(ratings.flatMap((byGame) => [...byGame.keys()]))].sort((one, other) => one - other);
  return { steps, values: ratings.map((byGame) => steps.map((game) => byGame.get(game) ?? null)) };
}
