import { signal } from "@preact/signals";
import { recall, remember } from "../ui/storage";

let known = recall("passphrase", "");

/** The question that is open. Requests that are refused meanwhile wait for the same answer. */
export const passphraseWanted = signal<{ wrong: boolean; waiting: ((again: boolean) => void)[] } | null>(null);

export function passphraseHeader(): Record<string, string> {
  // A header holds bytes, and the server reads them as UTF-8.
  return known ? { "X-Court-Clerk-Passphrase": String.fromCharCode(...new TextEncoder().encode(known)) } : {};
}

/** Asks for the passphrase if that is what a refusal was about. Gives whether to try again. */
export async function supplyPassphrase({ code }: { code: string }): Promise<boolean> {
  if (code !== "passphrase-needed" && code !== "wrong-passphrase") return false;
  passphraseWanted.value ??= { wrong: code === "wrong-passphrase", waiting: [] };
  return new Promise((resolve) => passphraseWanted.value?.waiting.push(resolve));
}

/** Null gives up. */
export function answerPassphrase(typed: string | null) {
  const waiting = passphraseWanted.value?.waiting ?? [];
  known = typed ?? "";
  remember("passphrase", typed);
  passphraseWanted.value = null;
  for (const resume of waiting) resume(typed !== null);
}
