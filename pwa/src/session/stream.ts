import { batch } from "@preact/signals";
import { createParser } from "eventsource-parser";
import { useEffect, useState } from "preact/hooks";
import { dropToken, fallBackOnToken, heldToken } from "../api/admissions";
import { headersFor } from "../api/client";
import { noteTrouble } from "../api/trouble";
import type { Problem, View } from "../api/types";
import { noticeBuild } from "../ui/upgrade";
import { accept, agreed, farewell, link } from "./store";
import { bidForStream } from "./stream-slots";

// The server speaks every few seconds.
const SILENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 2000;
const POLL_MS = 1000;

interface Follower {
  token?: string | undefined;
  /** Its owner isn't looking at their own view, and still wants push notices. */
  away?: boolean;
  /** `newest` is set where the view is known to be the server's latest, even if its version is lower. */
  onView: (table: View, newest: boolean) => void;
  /** With a problem, the server has turned this phone away, and nothing more is tried. */
  onLoss: (problem?: Problem) => void;
}

/**
 * Keeps views coming until the returned function is called. A tab that has no turn at a stream polls instead.
 *
 * It reads the stream with fetch, because EventSource hides the status and the heartbeats, gives up on any reply
 * but 200, and can't send a token.
 */
function follow(code: string, { token, away, onView, onLoss }: Follower): () => void {
  const slot = bidForStream(connect);
  const path = `/tables/${code}`;
  let current: AbortController | undefined;
  let timer = 0;
  let failures = 0;

  async function readStream(body: ReadableStream<Uint8Array>, expectMore: () => void) {
    const reader = body.getReader();
    const decoder = new TextDecoder();
    let first = true;
    const parser = createParser({
      onEvent({ data }) {
        onView(JSON.parse(data), first);
        first = false;
        failures = 0;
      },
    });
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      expectMore();
      parser.feed(decoder.decode(piece.value, { stream: true }));
    }
  }

  async function read(attempt: AbortController): Promise<Problem | "polled" | "ended" | "failed"> {
    const expectMore = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => attempt.abort(), SILENCE_MS);
    };
    expectMore();
    const [streaming, shown] = [slot.held, agreed.peek()];
    const route = streaming ? `/stream${away || document.hidden ? "?away=true" : ""}` : "";
    const headers = headersFor(token ?? heldToken(path));
    const response = await fetch(`/api/v1${path}${route}`, { headers, signal: attempt.signal });
    // A proxy's own error page says nothing about the table.
    const ours = response.headers.get("Content-Type") === "application/problem+json";
    if (ours && [401, 403, 404].includes(response.status)) return response.json();
    if (ours || streaming) noteTrouble(ours ? await response.json() : null);
    if (!response.ok || !response.body) return "failed";
    noticeBuild(response.headers.get("X-App-Build"));
    if (streaming) {
      await readStream(response.body, expectMore);
      return "ended";
    }
    onView(await response.json(), agreed.peek() === shown);
    failures = 0;
    return "polled";
  }

  async function connect() {
    current?.abort();
    const attempt = new AbortController();
    current = attempt;
    const outcome = await read(attempt).catch(() => "failed" as const);
    if (current !== attempt) return;
    clearTimeout(timer);
    if (typeof outcome === "string") {
      // The server ends a stream when its phone loses its place. That isn't being offline, and the next try says so.
      if (outcome === "failed" || (outcome === "ended" && failures > 0)) onLoss();
      const pause = outcome === "polled" ? POLL_MS : Math.min(100 * 2 ** failures++, LONGEST_PAUSE_MS);
      timer = window.setTimeout(connect, pause);
    } else if (outcome.code === "no-token" && fallBackOnToken(code)) void connect();
    else {
      stop();
      onLoss(outcome);
    }
  }

  function stop() {
    if (!current) return;
    document.removeEventListener("visibilitychange", connect);
    removeEventListener("online", connect);
    removeEventListener("offline", connect);
    slot.leave();
    clearTimeout(timer);
    current.abort();
    current = undefined;
  }

  // A phone that wakes may hold a dead connection that will never report an error.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", connect);
  void connect();
  return stop;
}

/** Keeps the store's view of the table fresh until the returned function is called. `token` is a display's. */
export function followTable(code: string, token?: string): () => void {
  return follow(code, {
    token,
    onView: (table, newest) =>
      batch(() => {
        accept(table, newest);
        link.value = "live";
      }),
    onLoss: (problem) =>
      batch(() => {
        if (problem && !token) dropToken(code);
        if (problem?.code === "unknown-token" && agreed.peek()) farewell.value = problem.detail;
        link.value = problem ? (problem.status === 404 ? "gone" : "outside") : "stale";
      }),
  });
}

/**
 * For the big screen: whether this device also has a seat or is the Clerk. While it does, that place stays online,
 * so nobody is offered the Clerk's role. Its own views are dropped unread.
 */
export function useOwnPlace(code: string): boolean {
  const [placed, setPlaced] = useState(false);
  useEffect(() => {
    const stop = follow(code, {
      away: true,
      onView: ({ you }) => (you.display ? stop() : setPlaced(true)),
      onLoss: (problem) => problem && setPlaced(false),
    });
    return stop;
  }, [code]);
  return placed;
}
