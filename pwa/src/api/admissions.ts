import { signal } from "@preact/signals";
import type { Schemas, View } from "./types";

function takesCookies(): boolean {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain http.
  document.cookie = "probe=1; max-age=5; samesite=strict";
  return document.cookie.includes("probe=1");
}

/** A seat is a cookie. Where those are blocked, this tab holds the token itself, and sends it with each request. */
export const cookiesBlocked = signal(!takesCookies());

/** By a table's code. */
const tokens: Record<string, string> = { ...history.state?.tokens };
let latestView: View | undefined;

/** The history is the one place that outlasts a reload when a site may store nothing. */
function keepTokens() {
  if (cookiesBlocked.peek()) history.replaceState({ ...history.state, tokens }, "");
}
addEventListener("popstate", keepTokens);

/** Takes note of any reply that gives this phone a place at a table. */
export function noteAdmission(reply: Partial<Schemas["Admission"]> | null) {
  if (!reply?.view || !reply.code || !reply.token) return;
  tokens[reply.code] = reply.token;
  latestView = reply.view as View;
  keepTokens();
}

/** The view that came with a place at that table. It is given once, since it soon gets old. */
export function takeAdmissionView(code: string): View | undefined {
  const view = latestView?.code === code ? latestView : undefined;
  latestView = undefined;
  return view;
}

/** For a path under `/api/v1`: the token to send in place of its cookie. */
export const heldToken = (path: string): string | undefined =>
  cookiesBlocked.peek() ? tokens[/^\/tables\/(\w+)/.exec(path)?.[1] ?? ""] : undefined;

/** For when the server got no cookie after all. Gives whether there is a token to try instead. */
export function fallBackOnToken(code: string): boolean {
  if (cookiesBlocked.peek() || !tokens[code]) return false;
  cookiesBlocked.value = true;
  keepTokens();
  return true;
}

export function dropToken(code: string) {
  delete tokens[code];
  keepTokens();
}
