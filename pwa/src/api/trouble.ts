import { signal } from "@preact/signals";

/** Why the server takes no changes, where it knows: for as long as that lasts, every page says so. */
export const hostTrouble = signal<string | null>(null);

export function noteTrouble(problem: { cause?: string; detail: string } | null) {
  hostTrouble.value = problem?.cause ? problem.detail : null;
}
