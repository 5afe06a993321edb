import { signal } from "@preact/signals";
import { inLanguage } from "../strings/language";
import { wantedLanguage } from "./language";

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
  if (serverBuild && inLanguage(serverBuild) !== ownBuild) upgradeReady.value = true;
}

export function keepOffline() {
  const register = async () => {
    const registration = await navigator.serviceWorker?.register(inLanguage("/sw.js", wantedLanguage()));
    const look = () => {
      const { waiting, active } = registration ?? {};
      if (!waiting || !active) return;
      // Another language's worker has no reason to wait: the player has asked for it.
      if (waiting.scriptURL !== active.scriptURL) waiting.postMessage("take-over");
      else if (navigator.serviceWorker.controller) upgradeReady.value = true;
    };
    const watch = () => registration?.installing?.addEventListener("statechange", look);
    registration?.addEventListener("updatefound", watch);
    watch();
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
