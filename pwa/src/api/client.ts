import { language } from "../strings/language";
import { t } from "../strings/shell";
import { heldToken, noteAdmission } from "./admissions";
import { passphraseHeader, supplyPassphrase } from "./passphrase";
import { noteTrouble } from "./trouble";
import type { Problem } from "./types";

const TIMEOUT_MS = 8000;
const RETRY_PAUSES_MS = [300, 900, 2000];

export type Reply<T> =
  | { ok: true; data: T; etag?: string | undefined }
  | { ok: false; problem: Pick<Problem, "status" | "code" | "detail"> };

export interface Request {
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  token?: string | undefined;
  key?: string;
  /** Comes back in the `marks` of every view that includes this change. */
  mark?: string;
  headers?: Record<string, string>;
  timeoutMs?: number | undefined;
}

/** `crypto.randomUUID` is missing on plain http. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function headersFor(token?: string, key?: string): Record<string, string> {
  return {
    "X-Court-Clerk": "app",
    "Accept-Language": language,
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key, Prefer: "return=representation" }),
  };
}

/** Whether a request may or may not have arrived, so that only sending it again with its key can tell. */
export function undecided(reply: Reply<unknown>): boolean {
  return !reply.ok && (reply.problem.status === 0 || reply.problem.status > 500);
}

/** One try. `path` is under `/api/v1`. It never throws: with no answer, the problem's status is 0. */
export async function request<T>(method: string, path: string, options: Request = {}): Promise<Reply<T>> {
  for (;;) {
    const reply = await send<T>(method, path, options);
    if (reply.ok || !(await supplyPassphrase(reply.problem))) return reply;
  }
}

async function send<T>(method: string, path: string, options: Request): Promise<Reply<T>> {
  const { body, token = heldToken(path), key, mark, headers } = options;
  const isFile = body instanceof Blob;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), options.timeoutMs ?? (isFile ? 10 * TIMEOUT_MS : TIMEOUT_MS));
  let status = 0;
  try {
    const response = await fetch(`/api/v1${path}`, {
      method,
      headers: {
        ...headersFor(token, key),
        ...(mark && { "X-Court-Clerk-Mark": mark }),
        ...(!isFile && { "Content-Type": "application/json" }),
        ...(method === "POST" && passphraseHeader()),
        ...headers,
      },
      body: isFile ? body : body === undefined ? null : JSON.stringify(body),
      signal: abort.signal,
    });
    if (!response.ok) status = response.status;
    const data = response.status === 204 ? null : await response.json();
    if (!response.ok || method !== "GET") noteTrouble(response.ok ? null : data);
    if (response.status === 201) noteAdmission(data);
    const etag = response.headers.get("ETag") ?? undefined;
    return response.ok ? { ok: true, data, etag } : { ok: false, problem: data };
  } catch {
    return { ok: false, problem: { status, code: "no-answer", detail: status === 413 ? t.tooLarge : t.noAnswer } };
  } finally {
    clearTimeout(timer);
  }
}

/** For a change to a table: tries again for a few seconds, under one idempotency key. */
export async function insist<T>(method: string, path: string, body?: unknown, more?: Request): Promise<Reply<T>> {
  const options = { body, key: newKey(), ...more };
  const giveUp = performance.now() + TIMEOUT_MS;
  let reply = await request<T>(method, path, options);
  for (const pause of RETRY_PAUSES_MS) {
    if (!undecided(reply) || performance.now() > giveUp) break;
    await new Promise((wake) => setTimeout(wake, pause));
    reply = await request<T>(method, path, options);
  }
  return reply;
}
