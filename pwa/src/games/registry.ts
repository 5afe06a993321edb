import type { ComponentType } from "preact";
import type { GameId } from "../api/types";
import { lazy, onDemand } from "../session/lazy";
import { t } from "../strings/shell";
import type { Game, GameScreens } from "../table/contract";
import type { IconName } from "../ui/icons";

// A table's `game` picks its screens, which is a pairing that the types can't follow.
const screensIn = (load: () => Promise<{ screens: unknown }>) =>
  onDemand(async () => (await load()).screens as GameScreens);

export const games: Record<GameId, Game> = {
  "blind-justice": { icon: "scales", seats: [2, 4], screens: screensIn(() => import("./blind-justice")) },
  "doolittle-waite": { icon: "briefcase", seats: [2, 15], screens: screensIn(() => import("./doolittle-waite")) },
  jaccuse: { icon: "search", seats: [3, 6], screens: screensIn(() => import("./jaccuse")) },
  "witch-trial": { icon: "flame", seats: [2, 2], roles: t.sides, screens: screensIn(() => import("./witch-trial")) },
};

export const gameIds = Object.keys(games) as GameId[];

/** Screens that need no table, by the first part of their address. `path` is the rest of it. */
export const gamePages: Record<string, { title: string; icon: IconName; Page: ComponentType<{ path: string[] }> }> = {
  books: {
    title: t.pages.books,
    icon: "book",
    Page: lazy(async () => (await import("./blind-justice/books")).BooksPage),
  },
  trial: {
    title: t.pages.trial,
    icon: "die",
    Page: lazy(async () => (await import("./doolittle-waite/calculator")).CalculatorPage),
  },
};
