import { useEffect, useState } from "preact/hooks";
import { type Reply, request } from "../api/client";
import { download } from "../api/downloads";
import { h } from "../strings/host";
import { complaint } from "../ui/messages";
import { recall, remember } from "../ui/storage";

const UPLOAD_MS = 30 * 60_000;
const LISTING_MS = 60_000;

let key = recall("host-key", "");

/** Out of the address bar, as this page is often shown on a big screen. */
export function takeKeyFromAddress() {
  if (!/^#[\w-]+$/.test(location.hash)) return;
  key = location.hash.slice(1);
  remember("host-key", key);
  history.replaceState(history.state, "", location.pathname);
}

const call = <T>(method: string, path: string, body?: unknown) =>
  request<T>(method, `/host${path}`, {
    body,
    token: key,
    timeoutMs: body instanceof Blob ? UPLOAD_MS : path ? LISTING_MS : undefined,
  });

/** Shows a refusal, and gives undefined for it. */
export async function act<T>(method: string, path: string, body?: unknown): Promise<T | undefined> {
  complaint.value = null;
  const reply = await call<T>(method, path, body);
  if (reply.ok) return reply.data;
  complaint.value = reply.problem.detail;
}

export async function fetchFile(path: string) {
  const refusal = await download(`/api/v1/host${path}`, key).catch(() => ({ detail: h.notFetched }));
  complaint.value = refusal?.detail ?? null;
}

/** Reads that path again and again. `data` is the last that came, and `refresh` reads at once. */
export function useHost<T>(path: string, everyMs: number) {
  const [state, setState] = useState<{ data?: T | undefined; reply?: Reply<T> }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const read = async () => {
      const reply = await call<T>("GET", path);
      if (!wanted) return;
      setState(({ data }) => ({ data: reply.ok ? reply.data : data, reply }));
      if (reply.ok || reply.problem.status !== 401) timer = window.setTimeout(read, everyMs);
    };
    void read();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, everyMs, round]);
  return { ...state, refresh: () => setRound((last) => last + 1) };
}
