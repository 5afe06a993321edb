import { heldToken } from "./admissions";
import { headersFor } from "./client";

const KEEP_FILE_MS = 60_000;

async function download(address: string, token: string) {
  const response = await fetch(address, { headers: headersFor(token) });
  if (!response.ok) throw new Error(response.statusText);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

/** A link can't send a token, so without cookies a table's files are fetched here. Gives the way to stop. */
export function fetchDownloads(onFailure: () => void): () => void {
  const intercept = (event: MouseEvent) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="/api/v1/tables/"]');
    const token = link && heldToken(link.pathname.replace("/api/v1", ""));
    if (!token) return;
    event.preventDefault();
    download(link.href, token).catch(onFailure);
  };
  addEventListener("click", intercept);
  return () => removeEventListener("click", intercept);
}
