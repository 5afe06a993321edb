import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { recall, remember } from "../ui/storage";
import { link } from "./store";

const RETRY_MS = 1500;
const RELOAD_AT_MOST_EVERY_MS = 60_000;

/** The way to try again, for each part that didn't load. */
const missing = new Set<() => Promise<unknown>>();

const surelyOffline = () => !navigator.serviceWorker?.controller && (!navigator.onLine || link.peek() === "stale");

/** Fetches a part of the app when it is first asked for. Until then it gives undefined, and null on failure. */
export function onDemand<T>(load: () => Promise<T>): () => T | null | undefined {
  const slot = signal<T | null>();
  let asked = false;
  const fail = () => {
    missing.add(attempt);
    slot.value = null;
  };
  const attempt = (): Promise<unknown> => {
    missing.delete(attempt);
    return load().then((part) => (slot.value = part), fail);
  };
  return () => {
    // A browser may remember a failed import until the page is reloaded, so a hopeless one isn't tried.
    if (!asked) void (surelyOffline() ? Promise.resolve().then(fail) : attempt());
    asked = true;
    return slot.value;
  };
}

/** Once the server can be reached, fetches the missing parts. If the browser won't, a reload makes it. */
async function fetchMissing() {
  if (!missing.size || !(await fetch("/healthz").catch(() => null))?.ok) return;
  for (const sheet of document.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]")) {
    if (!sheet.sheet?.cssRules.length) sheet.replaceWith(sheet.cloneNode());
  }
  await Promise.all([...missing].map((attempt) => attempt()));
  if (!missing.size || Date.now() - recall("reloaded-at", 0) < RELOAD_AT_MOST_EVERY_MS) return;
  if (remember("reloaded-at", Date.now())) location.reload();
}

export function Loading({ failed = false }) {
  useEffect(() => {
    const timer = failed ? setInterval(fetchMissing, RETRY_MS) : undefined;
    return () => clearInterval(timer);
  }, [failed]);
  const offline = link.value === "stale" || !navigator.onLine;
  return (
    <div class="loading stack" role="status">
      <p class="muted">{failed ? (offline ? t.partWaits : t.partMissing) : t.loading}</p>
      {failed && !offline && <Button onClick={() => location.reload()}>{t.reload}</Button>}
    </div>
  );
}

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const fetched = onDemand(load);
  return (props) => {
    const Part = fetched();
    return Part ? <Part {...props} /> : <Loading failed={Part === null} />;
  };
}
