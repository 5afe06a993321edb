import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { resubscribe, setSubscribedTables, subscribe } from "./push-subscription";

const SERVERS_KEY = { text: "-_8", bytes: [0xfb, 0xff] };
let told: [address: string, endpoint: string][];

function managerWith(key?: number[]) {
  const made = (endpoint: string, bytes: number[]) => ({
    options: { applicationServerKey: new Uint8Array(bytes).buffer },
    toJSON: () => ({ endpoint }),
    unsubscribe: async () => (present = null),
  });
  let present = key ? made("old", key) : null;
  return {
    getSubscription: async () => present,
    subscribe: async ({ applicationServerKey }: PushSubscriptionOptionsInit) => {
      // As the Push API has it.
      if (present) throw new DOMException("Another key is in use.", "InvalidStateError");
      return made(`new for ${applicationServerKey}`, SERVERS_KEY.bytes);
    },
  } as unknown as PushManager;
}

beforeEach(() => {
  told = [];
  let kept: Response | undefined;
  const put = async (_: string, response: Response) => (kept = response);
  vi.stubGlobal("caches", { match: async () => kept?.clone(), open: async () => ({ put }) });
  vi.stubGlobal("fetch", async (address: string, sent?: { body: string }) => {
    if (sent?.body) told.push([address, JSON.parse(sent.body).endpoint]);
    return new Response(JSON.stringify({ push_key: SERVERS_KEY.text }));
  });
});

afterEach(() => void vi.unstubAllGlobals());

test("a subscription is kept for the server's key, and made again for any other", async () => {
  const endpointAfter = async (key: number[]) => (await subscribe(managerWith(key))).toJSON().endpoint;
  expect([await endpointAfter(SERVERS_KEY.bytes), await endpointAfter([1, 2])]).toEqual(["old", "new for -_8"]);
});

test("when a subscription ends, the tables that had it get a new one, unless notices are off", async () => {
  await resubscribe(managerWith());
  expect(told).toEqual([]);
  await setSubscribedTables(["AAAAAA", "CCCCCC", "AAAAAA"]);
  await resubscribe(managerWith());
  expect(told).toEqual(["AAAAAA", "CCCCCC"].map((code) => [`/api/v1/tables/${code}/push`, "new for -_8"]));
});
