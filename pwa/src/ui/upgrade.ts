import { signal } from "@preact/signals";

const INSTALL_AFTER_MS = 1500;
const PATIENCE_MS = 8000;

export const upgradeReady = signal(false);

/** Chromium's offer to install the app, kept until the player asks. */
export const installOffer = signal<(Event & { prompt(): void }) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer.value = event as Event & { prompt(): void };
});

/** Every stream names the server's build, so phones on plain http hear of an upgrade too. */
export function noticeBuild(serverBuild: string | null) {
  const ownBuild = document.querySelector("script[type=module]")?.getAttribute("src");
  if (serverBuild && serverBuild !== ownBuild) upgradeReady.value = true;
}

export function keepOffline() {
  const register = async () => {
    const registration = await navigator.serviceWorker?.register("/sw.js");
    const look = () => {
      if (registration?.waiting && registration.active && navigator.serviceWorker.controller) upgradeReady.value = true;
    };
    registration?.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", look));
    look();
  };
  // Later, so that fetching the whole app doesn't compete with the first screen.
  setTimeout(() => register().catch(() => {}), INSTALL_AFTER_MS);
}

export async function upgrade() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  const next = registration?.installing ?? registration?.waiting;
  if (next) {
    await new Promise((done) => {
      const urge = () => (next.state === "activated" ? done(null) : next.postMessage("take-over"));
      next.addEventListener("statechange", urge);
      urge();
      setTimeout(done, PATIENCE_MS);
    });
  }
  location.reload();
}
