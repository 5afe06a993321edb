import { newKey } from "../api/client";

/** A browser opens six connections to a server for all its tabs together. The other three are left for requests. */
export const MOST_STREAMS = 3;
/** Added to a time, so that any tab on the screen comes before any that isn't. */
const VISIBLE = 1e15;

interface Bid {
  id: string;
  /** The highest get the streams. Null withdraws. */
  rank: number | null;
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("streams");
  } catch {
    // An old TV has none, and Firefox refuses one to a site that may store nothing.
    return undefined;
  }
}

/**
 * Shares the streams among this browser's tabs: those on the screen come first, and then those used last.
 * It needs no Web Locks and no worker, which plain http lacks. `onChange` is called when `held` changes.
 */
export function bidForStream(onChange: () => void) {
  const id = newKey();
  const channel = openChannel();
  const rivals = new Map<string, number>();
  let rank: number | null = null;
  const slot = { held: true, leave };

  function recount() {
    const own = rank ?? -1;
    const ahead = [...rivals].filter(([rival, theirs]) => theirs > own || (theirs === own && rival > id));
    const held = rank !== null && ahead.length < MOST_STREAMS;
    if (held === slot.held) return;
    slot.held = held;
    onChange();
  }

  function bid(next: number | null) {
    // Whoever is still there answers a newcomer, so nothing stale is kept.
    if (rank === null) rivals.clear();
    rank = next;
    channel?.postMessage({ id, rank } satisfies Bid);
    recount();
  }

  function hear({ data }: MessageEvent<Bid>) {
    if (data.rank === null) rivals.delete(data.id);
    else {
      if (!rivals.has(data.id) && rank !== null) channel?.postMessage({ id, rank } satisfies Bid);
      rivals.set(data.id, data.rank);
    }
    recount();
  }

  const renew = () => bid(Date.now() + (document.hidden ? 0 : VISIBLE));
  const withdraw = () => bid(null);
  // A frozen tab hears nothing, so it couldn't give way later.
  const listeners: [EventTarget, string, () => void][] = [
    [document, "visibilitychange", () => rank !== null && renew()],
    [window, "pointerdown", renew],
    [window, "pageshow", renew],
    [document, "resume", renew],
    [window, "pagehide", withdraw],
    [document, "freeze", withdraw],
  ];

  function leave() {
    for (const [target, event, listener] of listeners) target.removeEventListener(event, listener);
    channel?.postMessage({ id, rank: null } satisfies Bid);
    channel?.close();
  }

  for (const [target, event, listener] of listeners) target.addEventListener(event, listener);
  channel?.addEventListener("message", hear);
  renew();
  return slot;
}
