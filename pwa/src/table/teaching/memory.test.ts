import { beforeEach, expect, test } from "vitest";
import { markAsRead, setTips, toExplain } from "./memory";

const first = { game: "jaccuse", code: "AAAAAA", prompt: 3 } as const;
const next = { ...first, prompt: 9 };

beforeEach(() => setTips(true));

test("a tip stays for its decision, and then gives way to the next", () => {
  expect(toExplain(first, ["vote", "record"])).toBe("vote");
  markAsRead(first, "vote");
  expect(toExplain(first, ["across", "vote"])).toBe("vote");
  expect(toExplain(next, ["vote", "record"])).toBe("record");
  expect(toExplain({ ...first, code: "BBBBBB" }, ["vote"])).toBeUndefined();
});

test("a tip that was never read comes again, and each game has its own", () => {
  expect([first, next].map((occasion) => toExplain(occasion, ["record"]))).toEqual(["record", "record"]);
  markAsRead(first, "record");
  expect(toExplain({ ...next, game: "witch-trial" }, ["record"])).toBe("record");
});

test("tips can be turned off, and start afresh when they are turned on", () => {
  markAsRead(first, "vote");
  setTips(false);
  expect(toExplain(next, ["record"])).toBeUndefined();
  setTips(true);
  expect(toExplain(next, ["vote"])).toBe("vote");
});
