import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Table } from "../api/types";

type Game = Table<"blind-justice">;

interface Call {
  path: string;
  body: Record<string, unknown>;
  key: string;
  mark: string;
  answer: (body: unknown, status?: number) => Promise<unknown>;
  fail: () => Promise<unknown>;
}

// The modules are loaded inside the tests, which takes seconds on a busy machine.
vi.setConfig({ testTimeout: 60_000 });

let calls: Call[];
const settled = () => vi.advanceTimersByTimeAsync(0);
const call = (index: number) => calls[index] as Call;

function tableAt(version: number, cash: number, more: Partial<Game> = {}): Game {
  const shared = { code: "K7MXA3", game: "blind-justice", prompt: 1, now_ms: 0, seats: [], marks: [] };
  return { ...shared, version, you: { clerk: true }, state: { firms: [{ cash }] }, ...more } as unknown as Game;
}

/** The app's modules, as after a page load. */
async function load() {
  vi.resetModules();
  const [store, sending, { queue }] = [await import("./store"), await import("./queue"), await import("./queue-items")];
  const firm = (table: Game) => table.state.firms[0] as { cash: number };
  const show = (draft: Game, { amount }: { amount: number }) => (firm(draft).cash += amount);
  const transfer = sending.atOnce("blind-justice", "transfer", { show });
  const tender = sending.atOnce("blind-justice", "tender", {
    show: (draft, { amount }) => (firm(draft).cash = amount),
    replaces: () => true,
  });
  store.openTable("K7MXA3", true);
  if (!store.view.value) store.accept(tableAt(1, 100));
  const table = () => store.liveTable<"blind-justice">();
  return {
    ...store,
    ...sending,
    queue,
    pay: (amount: number) => transfer(table(), { payer: null, payee: 0, amount, prompt: null }, `Pay ${amount}`),
    dial: (by: number) => tender(table(), { amount: firm(table()).cash + by }, "Dial"),
    shown: () => [firm(table()).cash, sending.isPending(table(), (view) => firm(view).cash)],
  };
}

beforeEach(() => {
  calls = [];
  localStorage.clear();
  vi.useFakeTimers();
  vi.stubGlobal("fetch", (address: string, sent: { body: string; headers: Record<string, string> }) => {
    return new Promise((resolve, reject) => {
      const after = (_: unknown) => settled();
      calls.push({
        path: address.replace("/api/v1/tables/K7MXA3/", ""),
        body: JSON.parse(sent.body),
        key: sent.headers["Idempotency-Key"] ?? "",
        mark: sent.headers["X-Court-Clerk-Mark"] ?? "",
        answer: (body, status = 200) =>
          after(resolve({ ok: status === 200, status, headers: new Headers(), json: async () => body })),
        fail: () => after(reject(new TypeError("offline"))),
      });
    });
  });
});

afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a payment shows at the tap, marked, and stays when the server agrees", async () => {
  const app = await load();
  app.pay(10);
  expect([app.shown(), app.pendingSentence()]).toEqual([[110, true], "Pay 10"]);
  await settled();
  await call(0).answer(tableAt(2, 110, { marks: [call(0).mark] }));
  expect([app.shown(), app.queue.value]).toEqual([[110, false], []]);
});

test("it is counted once when the stream beats the reply, and on top of another phone's", async () => {
  const app = await load();
  app.pay(10);
  app.pay(1);
  await settled();
  app.accept(tableAt(2, 600, { marks: ["other"] }));
  expect(app.shown()).toEqual([611, true]);
  app.accept(tableAt(3, 610, { marks: ["other", call(0).mark] }));
  expect(app.shown()).toEqual([611, true]);
  // The first reply never comes, and the second payment doesn't wait for it.
  await settled();
  await call(1).answer(tableAt(4, 611, { marks: ["other", call(1).mark] }));
  expect([app.shown(), calls.length]).toEqual([[611, false], 2]);
});

test("a refusal takes it back with the reason, and what follows still goes", async () => {
  const app = await load();
  app.pay(-500);
  app.pay(1);
  await settled();
  await call(0).answer({ status: 409, code: "short", detail: "Ana has only $100." }, 409);
  expect(app.shown()).toEqual([101, true]);
  expect([app.queue.value[0]?.refusal, call(1).body.amount]).toEqual(["Ana has only $100.", 1]);
});

test("fast turns of a dial all count, in as few requests as may be", async () => {
  const app = await load();
  app.dial(1);
  await settled();
  for (let turn = 0; turn < 4; turn++) app.dial(1);
  expect(app.shown()).toEqual([105, true]);
  await call(0).answer(tableAt(2, 101, { marks: [call(0).mark] }));
  expect(app.shown()).toEqual([105, true]);
  expect(calls.map(({ body }) => body)).toEqual([101, 105].map((amount) => ({ amount, prompt: 1 })));
});

test("an answer isn't shown under a later question", async () => {
  const app = await load();
  app.dial(5);
  app.accept(tableAt(2, 100, { prompt: 2 }));
  expect(app.shown()).toEqual([100, false]);
});

test("after a reload it shows again, once, and is sent under the same key", async () => {
  (await load()).pay(10);
  await settled();
  const app = await load();
  expect(app.shown()).toEqual([110, true]);
  void app.flushQueue("K7MXA3");
  await settled();
  await call(1).fail();
  await vi.advanceTimersByTimeAsync(1500);
  expect(calls.map(({ key }) => key)).toEqual(Array(3).fill(call(0).key));
});

test("it isn't sent again once the server may have forgotten its key", async () => {
  const app = await load();
  app.pay(10);
  await settled();
  await call(0).fail();
  vi.setSystemTime(Date.now() + 24 * 3600 * 1000);
  await app.flushQueue("K7MXA3");
  expect([calls.length, app.shown()]).toEqual([1, [100, false]]);
  expect(app.queue.value[0]?.refusal).toMatch(/more than a day/);
});

test.each([true, false])("cancelling asks the server only about what was sent (withdrawn: %s)", async (withdrawn) => {
  const app = await load();
  for (const amount of [10, 20, 30]) app.pay(amount);
  await settled();
  for (const { key } of app.queue.value.slice(0, 2)) app.cancel(key);
  expect(app.shown()).toEqual([130, true]);
  await call(0).fail();
  await vi.advanceTimersByTimeAsync(1500);
  expect([call(1).path, call(1).body]).toEqual(["withdrawals", { command: call(0).path, key: call(0).key }]);
  await call(1).answer({ withdrawn });
  expect(calls.slice(2).map(({ body }) => body.amount)).toEqual([30]);
  expect(app.queue.value.filter(({ tooLate }) => tooLate).map(({ sentence }) => sentence)).toEqual(
    withdrawn ? [] : ["Pay 10"],
  );
});

test("another command waits behind a slow queue, and gives up on a stuck one", async () => {
  const app = await load();
  const { change } = await import("./commands");
  for (const amount of [1, 2]) app.pay(amount);
  const slow = change(app.liveTable(), "finish");
  for (const sent of [0, 1]) {
    await vi.advanceTimersByTimeAsync(1500);
    await call(sent).answer(tableAt(2 + sent, 100));
  }
  await call(2).answer(tableAt(4, 103));
  expect([call(2).path, (await slow)?.version]).toEqual(["finish", 4]);

  app.pay(3);
  const stuck = change(app.liveTable(), "finish");
  await vi.advanceTimersByTimeAsync(2000);
  expect([await stuck, calls.length]).toEqual([undefined, 4]);
});
