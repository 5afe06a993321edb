import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, expect, test, vi } from "vitest";

const played = vi.hoisted(() => vi.fn(async () => {}));
vi.mock("nosleep.js", () => ({
  default: class {
    enable = played;
    disable() {}
  },
}));

// The modules are loaded inside the tests, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

const IPHONE = { vendor: "Apple Computer, Inc.", maxTouchPoints: 5 };
const tap = () => document.body.click();

async function openTableOn(phone: object) {
  vi.stubGlobal("navigator", phone);
  vi.resetModules();
  const { useAwake } = await import("./awake");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const Table = () => {
    useAwake(true);
    return null;
  };
  act(() => render(<Table />, document.body));
  await vi.advanceTimersByTimeAsync(2000);
  vi.useRealTimers();
  await vi.dynamicImportSettled();
}

afterEach(() => {
  act(() => render(null, document.body));
  vi.unstubAllGlobals();
  played.mockClear();
});

test("a lock that was refused or taken back is asked for again, within the next tap", async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn(async () => lock).mockRejectedValueOnce(new Error("It needs a tap."));
  await openTableOn({ ...IPHONE, wakeLock: { request } });
  tap();
  expect(request).toHaveBeenCalledTimes(2);
  await Promise.resolve();
  tap();
  expect(request).toHaveBeenCalledTimes(2);
  lock.released = true;
  tap();
  expect(request).toHaveBeenCalledTimes(3);
});

test("the video starts within a tap, beside the owner's music", async () => {
  const audioSession = { type: "auto" };
  await openTableOn({ ...IPHONE, audioSession });
  tap();
  expect([audioSession.type, played.mock.calls.length]).toEqual(["ambient", 1]);
});

test("where it would stop the music, it doesn't play unasked", async () => {
  await openTableOn(IPHONE);
  tap();
  expect(played).not.toHaveBeenCalled();
});
