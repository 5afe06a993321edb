import { request } from "../api/client";
import { t } from "../strings/shell";
import { addressOf, setSubscribedTables, subscribe, subscribedTables } from "./push-subscription";

export const canPush = () => "serviceWorker" in navigator && "PushManager" in window;

export async function pushSubscription(): Promise<PushSubscription | null> {
  // A browser that blocks cookies refuses even to look for a service worker.
  const registration = canPush() ? await navigator.serviceWorker.getRegistration().catch(() => undefined) : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

async function subscribeAt(code: string): Promise<string | null> {
  const subscription = await subscribe((await navigator.serviceWorker.ready).pushManager);
  await setSubscribedTables([code, ...(await subscribedTables())]);
  const reply = await request("PUT", `/tables/${code}/push`, { body: addressOf(subscription) });
  return reply.ok ? null : reply.problem.detail;
}

/** Tells the table where this phone's notices go, if it takes any. A lost or outdated subscription is made again. */
export async function sharePush(code: string) {
  try {
    const wanted = (await pushSubscription()) || (await subscribedTables()).length > 0;
    if (wanted && Notification.permission === "granted") await subscribeAt(code);
  } catch {
    // It is tried again at the next visit, and the menu's switch shows how things stand.
  }
}

/** Gives the reason if it fails. */
export async function setPush(code: string, wanted: boolean): Promise<string | null> {
  try {
    if (wanted) return (await Notification.requestPermission()) === "granted" ? await subscribeAt(code) : t.pushDenied;
    await setSubscribedTables([]);
    await (await pushSubscription())?.unsubscribe();
    await request("DELETE", `/tables/${code}/push`);
    return null;
  } catch {
    return t.pushFailed;
  }
}
