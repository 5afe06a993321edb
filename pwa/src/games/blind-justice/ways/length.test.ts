import { expect, test } from "vitest";
import { minutesFor } from "./length";

test.each([
  [{ trials_each: 3 }, 4, 35],
  [{ trials_each: 3, jury_seconds: 180 }, 4, 55],
  [{ trials_each: 1, jury_seconds: 15 }, 2, 5],
  [{ trials_each: 20, minutes: 45 }, 4, 45],
  [{}, 3, 95],
])("%j with %i firms takes %i minutes", (options, firms, minutes) => {
  expect(minutesFor(options, firms)).toBe(minutes);
});
