import type { ComponentType } from "preact";
import type { GameId } from "../api/types";
import { lazy, onDemand } from "../session/lazy";
import type { GameSetup } from "../setup/contract";
import { t } from "../strings/shell";
import type { Game, GameScreens } from "../table/contract";
import type { IconName } from "../ui/icons";

// A table's `game` picks its screens and its options, which is a pairing that the types can't follow.
function parts(screens: () => Promise<{ screens: unknown }>, options: () => Promise<{ setup: unknown }>) {
  const loadSetup = async () => (await options()).setup as GameSetup;
  return {
    screens: onDemand(async () => (await screens()).screens as GameScreens),
    setup: onDemand(loadSetup),
    loadSetup,
  };
}

export const games: Record<GameId, Game> = {
  "blind-justice": {
    icon: "scales",
    seats: [2, 4],
    ...parts(
      () => import("./blind-justice"),
      () => import("./blind-justice/options"),
    ),
  },
  "doolittle-waite": {
    icon: "briefcase",
    seats: [2, 15],
    ...parts(
      () => import("./doolittle-waite"),
      () => import("./doolittle-waite/options"),
    ),
  },
  jaccuse: {
    icon: "search",
    seats: [3, 6],
    ...parts(
      () => import("./jaccuse"),
      () => import("./jaccuse/options"),
    ),
  },
  "witch-trial": {
    icon: "flame",
    seats: [2, 2],
    roles: t.sides,
    ...parts(
      () => import("./witch-trial"),
      () => import("./witch-trial/options"),
    ),
  },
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
