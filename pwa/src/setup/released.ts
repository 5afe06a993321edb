import { signal } from "@preact/signals";
import type { GameId } from "../api/types";

// Where the first release kept things in localStorage. Each is there until it has moved into the club.
export const releasedKey = (game: GameId) => `options:${game}`;
export const BOOKS = "books";
export const LESSONS = "lessons";
export const KNOWN_CASES = "doolittle-waite:cases";

/** Why the server refused some of it. */
export const notMoved = signal<string | null>(null);
