import { type Signal, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { link } from "./store";

/** Fetches a part of the app when it is first asked for. Until then it gives undefined, and null on failure. */
export function onDemand<T>(load: () => Promise<T>): () => T | null | undefined {
  let loaded: Signal<T | null | undefined> | undefined;
  return () => {
    if (!loaded) {
      const slot = signal<T | null>();
      loaded = slot;
      load().then(
        (part) => (slot.value = part),
        () => (slot.value = null),
      );
    }
    return loaded.value;
  };
}

export function Loading({ failed = false }) {
  return (
    <div class="loading stack" role="status">
      <p class="muted">{failed ? t.partMissing : t.loading}</p>
      {failed && link.value !== "stale" && <Button onClick={() => location.reload()}>{t.reload}</Button>}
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
