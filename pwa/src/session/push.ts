import { request } from "../api/client";
import type { Schemas } from "../api/types";
import { t } from "../strings/shell";

export const canPush = () => "serviceWorker" in navigator && "PushManager" in window;

export async function pushSubscription(): Promise<PushSubscription | null> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** Tells the table where this phone's notices go, if it takes any. Gives the reason if that fails. */
export async function sharePush(code: string): Promise<string | null> {
  const { endpoint, keys } = (await pushSubscription())?.toJSON() ?? {};
  const reply = endpoint ? await request("PUT", `/tables/${code}/push`, { body: { endpoint, keys } }) : undefined;
  return !reply || reply.ok ? null : reply.problem.detail;
}

/** Gives the reason if it fails. */
export async function setPush(code: string, wanted: boolean): Promise<string | null> {
  try {
    if (!wanted) {
      await (await pushSubscription())?.unsubscribe();
      await request("DELETE", `/tables/${code}/push`);
      return null;
    }
    if ((await Notification.requestPermission()) !== "granted") return t.pushDenied;
    const server = await request<Schemas["ServerFacts"]>("GET", "/server");
    if (!server.ok) return server.problem.detail;
    const { pushManager } = await navigator.serviceWorker.ready;
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: server.data.push_key });
    return await sharePush(code);
  } catch {
    return t.pushFailed;
  }
}
