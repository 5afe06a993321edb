import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { View } from "../api/types";
import { accept, openTable, serverNow, view } from "./store";

const SERVER_MS = 1_800_000_000_000;
const HOUR_MS = 3_600_000;

const tableAt = (version: number, now_ms: number, code = "K7MXA3") =>
  ({ code, version, now_ms, seats: [], you: {} }) as unknown as View;

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ now: SERVER_MS - HOUR_MS, toFake: ["Date", "performance"] });
  openTable("K7MXA3", true);
  accept(tableAt(5, SERVER_MS));
});

afterEach(() => void vi.useRealTimers());

test("the clock is the server's, however wrong the phone's is and whenever that is set", () => {
  vi.advanceTimersByTime(2500);
  expect(serverNow()).toBe(SERVER_MS + 2500);
  vi.setSystemTime(0);
  expect(serverNow()).toBe(SERVER_MS + 2500);
});

test("with no network, it runs on from the view that was kept", () => {
  // A phone's monotonic clock stands still while it sleeps.
  vi.setSystemTime(Date.now() + 40_000);
  openTable("K7MXA3", true);
  expect([view.value?.version, serverNow()]).toEqual([5, SERVER_MS + 40_000]);
});

test("an older view, the same one again or another table's moves neither the table nor the clock", () => {
  vi.advanceTimersByTime(1000);
  accept(tableAt(4, SERVER_MS - 9000));
  accept(view.value as View);
  accept(tableAt(9, 0, "AAAAAA"));
  expect([view.value?.version, serverNow()]).toEqual([5, SERVER_MS + 1000]);
});

test("a stream's first view is believed even if it is older, as after a restored backup", () => {
  accept(tableAt(2, SERVER_MS + 7000), true);
  expect([view.value?.version, serverNow()]).toEqual([2, SERVER_MS + 7000]);
});
