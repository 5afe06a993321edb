import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { recall, remember } from "./storage";

const STORED_AS = "drafts";
const LIFE_MS = 7 * 24 * 3600 * 1000;

type Drafts = Record<string, { value: unknown; at: number }>;

/** Where the browser refuses to store them, drafts still outlive their sheet. */
let unstored: Drafts | null = null;

const stored = () => unstored ?? recall<Drafts>(STORED_AS, {});

function keep(key: string, value: unknown) {
  const others = Object.entries(stored()).filter(([other, { at }]) => other !== key && Date.now() - at < LIFE_MS);
  const drafts: Drafts = Object.fromEntries(
    value === undefined ? others : [...others, [key, { value, at: Date.now() }]],
  );
  unstored = remember(STORED_AS, drafts) ? null : drafts;
}

export const discardDraft = (key: string) => keep(key, undefined);

/** Collects the keys of the drafts in a sheet, which are discarded once it has done its job. */
export const DraftKeys = createContext<Set<string> | null>(null);

export type Draft<T> = [value: T, set: (next: T | ((last: T) => T)) => void, discard: () => void, edited: boolean];

/**
 * Like `useState`, for what a person has typed and not yet sent: it is still there after Back, a closed sheet or a
 * reload. The value must be JSON. The key names what is being edited; with null, nothing outlives the component.
 */
export function useDraft<T>(key: string | null, initial: T): Draft<T> {
  const read = () => ({ key, value: key === null ? undefined : (stored()[key]?.value as T | undefined) });
  const [held] = useState(read);
  const [, redraw] = useState(0);
  if (held.key !== key) Object.assign(held, read());
  const keys = useContext(DraftKeys);
  if (key !== null) keys?.add(key);
  const current = () => (held.value === undefined ? initial : held.value);
  const put = (value: T | undefined) => {
    if (held.key === key) held.value = value;
    if (key !== null) keep(key, value);
    redraw((count) => count + 1);
  };
  return [
    current(),
    (next) => put(typeof next === "function" ? (next as (last: T) => T)(current()) : next),
    () => put(undefined),
    held.value !== undefined,
  ];
}
