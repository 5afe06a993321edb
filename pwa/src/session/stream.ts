import { batch } from "@preact/signals";
import { createParser } from "eventsource-parser";
import { headersFor } from "../api/client";
import { noticeBuild } from "../ui/upgrade";
import { accept, link } from "./store";

// The server speaks every few seconds.
const SILENCE_MS = 10_000;
const LONGEST_PAUSE_MS = 2000;

/**
 * Keeps the table's view coming until the returned function is called.
 *
 * It reads the stream with fetch, because EventSource hides the status and the heartbeats, gives up on any reply
 * but 200, and can't send a display's token.
 */
export function followTable(code: string, token?: string): () => void {
  let current: AbortController | undefined;
  let timer = 0;
  let failures = 0;

  async function read(attempt: AbortController) {
    const expectMore = () => {
      clearTimeout(timer);
      timer = window.setTimeout(() => attempt.abort(), SILENCE_MS);
    };
    expectMore();
    const address = `/api/v1/tables/${code}/stream${document.hidden ? "?away=true" : ""}`;
    const response = await fetch(address, { headers: headersFor(token), signal: attempt.signal });
    // A proxy's own error page says nothing about the table.
    const ours = response.headers.get("Content-Type") === "application/problem+json";
    if (ours && [401, 403, 404].includes(response.status)) return response.status === 404 ? "gone" : "outside";
    if (!response.ok || !response.body) return;
    noticeBuild(response.headers.get("X-App-Build"));
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let first = true;
    const parser = createParser({
      onEvent({ data }) {
        batch(() => {
          accept(JSON.parse(data), first);
          link.value = "live";
        });
        first = false;
        failures = 0;
      },
    });
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      expectMore();
      parser.feed(decoder.decode(piece.value, { stream: true }));
    }
  }

  async function connect() {
    current?.abort();
    const attempt = new AbortController();
    current = attempt;
    const verdict = await read(attempt).catch(() => undefined);
    if (current !== attempt) return;
    clearTimeout(timer);
    link.value = verdict ?? "stale";
    if (verdict) stop();
    else timer = window.setTimeout(connect, Math.min(100 * 2 ** failures++, LONGEST_PAUSE_MS));
  }

  function stop() {
    document.removeEventListener("visibilitychange", connect);
    removeEventListener("online", connect);
    removeEventListener("offline", connect);
    clearTimeout(timer);
    current?.abort();
    current = undefined;
  }

  // A phone that wakes may hold a dead connection that will never report an error.
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", connect);
  void connect();
  return stop;
}
