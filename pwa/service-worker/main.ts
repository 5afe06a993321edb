import { resubscribe } from "../src/session/push-subscription";
import { gameTitles, noticeText } from "../src/strings/notices";

declare const self: ServiceWorkerGlobalScope;
declare const APP_PAGE: string;
declare const APP_FILES: string[];
declare const APP_BUILD: string;

const APP_CACHE = `app-${APP_BUILD}`;
const SCREENS = /^\/($|(t|new|screen|books|trial|trust|club|shelf)(\/|$))/;

self.addEventListener("install", (event) => {
  event.waitUntil(caches.open(APP_CACHE).then((cache) => cache.addAll(APP_FILES)));
});

self.addEventListener("activate", (event) => {
  const dropOldApps = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith("app-") && name !== APP_CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await self.clients.claim();
  };
  event.waitUntil(dropOldApps());
});

// A new version waits for the player's word, so that the app never changes in the middle of a move.
self.addEventListener("message", (event) => {
  if (event.data === "take-over") void self.skipWaiting();
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  // Only the server has the page in another language.
  const isOurPage = event.request.mode === "navigate" && SCREENS.test(pathname) && !searchParams.has("language");
  const file = isOurPage ? APP_PAGE : pathname;
  if (origin === location.origin && APP_FILES.includes(file)) {
    const kept = caches.match(file, { cacheName: APP_CACHE, ignoreVary: true });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});

interface Notice {
  kind?: keyof typeof noticeText;
  code?: string;
  game?: keyof typeof gameTitles;
}

function noticeIn(event: PushEvent): Notice {
  try {
    return event.data?.json() ?? {};
  } catch {
    return {};
  }
}

// Every push shows something, even one that can't be read, or iOS revokes the subscription.
self.addEventListener("push", (event) => {
  const { kind, code, game } = noticeIn(event);
  const options = { body: game && gameTitles[game], tag: code ?? "table", renotify: true, icon: "/icons/icon-192.png" };
  const title = (kind && noticeText[kind]) || noticeText.reminder;
  event.waitUntil(self.registration.showNotification(title, { ...options, data: code ? `/t/${code}` : "/" }));
});

self.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(resubscribe(self.registration.pushManager));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  const show = async (path: string) => {
    const open = (await self.clients.matchAll({ type: "window" })).find((page) => new URL(page.url).pathname === path);
    await (open ? open.focus() : self.clients.openWindow(path));
  };
  event.waitUntil(show(event.notification.data));
});
