import { heldToken } from "./admissions";
import { headersFor } from "./client";
import type { Problem } from "./types";

const KEEP_FILE_MS = 60_000;

/** Saves the server's file, or gives its reason for refusing, which a plain link would hide. */
export async function download(address: string, token?: string): Promise<Problem | undefined> {
  const response = await fetch(address, { headers: headersFor(token) });
  if (!response.ok) return response.json();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
  return undefined;
}

/** A link can't send a token, so without cookies a table's files are fetched here. Gives the way to stop. */
export function fetchDownloads(onFailure: () => void): () => void {
  const intercept = (event: MouseEvent) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/api/v1/tables/"]');
    const token = link && heldToken(link.pathname.replace("/api/v1", ""));
    if (!token) return;
    event.preventDefault();
    download(link.href, token).then((problem) => problem && onFailure(), onFailure);
  };
  addEventListener("click", intercept);
  return () => removeEventListener("click", intercept);
}
