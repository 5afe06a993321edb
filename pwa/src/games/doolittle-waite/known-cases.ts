import { club, clubNote, keepNote } from "../../session/club";
import { KNOWN_CASES } from "../../setup/released";
import { recall, remember } from "../../ui/storage";
import type { CaseCard } from "./model";

/** Damages by Merit. */
type Known = Record<number, number>;

/** The club's, and those that this phone hasn't handed to it yet. */
export const knownCases = (): Known => ({ ...clubNote<Known>(KNOWN_CASES), ...recall<Known>(KNOWN_CASES, {}) });

export async function moveKnownCases() {
  const waiting = () => JSON.stringify(recall(KNOWN_CASES, null));
  const sent = waiting();
  if (sent === "null" || !club.peek()) return;
  if ((await keepNote(KNOWN_CASES, knownCases())) && sent === waiting()) remember(KNOWN_CASES, null);
}

export async function noteCase({ merit, damages }: CaseCard) {
  if (knownCases()[merit] === damages) return;
  remember(KNOWN_CASES, { ...recall<Known>(KNOWN_CASES, {}), [merit]: damages });
  await moveKnownCases();
}
