/** What the page and the service worker both do with this browser's push subscription. It uses nothing of the page. */
import { language } from "../strings/language";

const MOST_TABLES = 8;
const HEADERS = { "X-Court-Clerk": "app", "Content-Type": "application/json", "Accept-Language": language };
// In a cache, because the service worker can't read localStorage.
const STORE = "push";
const TABLES = "/tables";

/** The tables that were given the subscription, newest first. None means that notices aren't wanted. */
export async function subscribedTables(): Promise<string[]> {
  return (await (await caches.match(TABLES, { cacheName: STORE }))?.json()) ?? [];
}

export async function setSubscribedTables(codes: string[]) {
  const kept = JSON.stringify([...new Set(codes)].slice(0, MOST_TABLES));
  await (await caches.open(STORE)).put(TABLES, new Response(kept));
}

const base64url = (bytes: ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

/** A subscription for the server's present key. One for another key, as after a fresh data folder, gets no notice. */
export async function subscribe(manager: PushManager): Promise<PushSubscription> {
  const server = await fetch("/api/v1/server", { headers: HEADERS });
  if (!server.ok) throw new Error(server.statusText);
  const { push_key: serversKey } = await server.json();
  const present = await manager.getSubscription();
  const ownKey = present?.options?.applicationServerKey;
  if (present && (!ownKey || base64url(ownKey) === serversKey)) return present;
  await present?.unsubscribe();
  return manager.subscribe({ userVisibleOnly: true, applicationServerKey: serversKey });
}

export function addressOf(subscription: PushSubscription) {
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, keys };
}

/** For when the push service has ended or replaced the subscription: every table that had it gets the new one. */
export async function resubscribe(manager: PushManager) {
  const codes = await subscribedTables();
  if (!codes.length) return;
  const body = JSON.stringify(addressOf(await subscribe(manager)));
  const tell = (code: string) => fetch(`/api/v1/tables/${code}/push`, { method: "PUT", headers: HEADERS, body });
  await Promise.allSettled(codes.map(tell));
}
