import type { ComponentType } from "preact";
import type { Entry, GameId, Table } from "../api/types";
import type { GameSetup } from "../setup/contract";
import type { IconName } from "../ui/icons";

/** What is known of a game before its screens have been fetched. */
export interface Game {
  icon: IconName;
  seats: [least: number, most: number];
  /** What each seat is, where that is fixed. Then nobody is asked who goes first. */
  roles?: string[];
  /** Undefined while they are being fetched, and null if that failed. */
  screens: () => GameScreens | null | undefined;
  /** Its options and their editors, which only a Clerk needs. They are fetched in the same way. */
  setup: () => GameSetup | null | undefined;
  loadSetup: () => Promise<GameSetup>;
}

/** How a game teaches itself to a newcomer. */
export interface Lessons<G extends GameId = GameId, Decision extends string = string> {
  /** The one screen to read in the lobby, as paragraphs. */
  primer: (options: Table<G>["options"]) => Record<"aim" | "turn" | "end", string[]>;
  /** The kinds of decision that this phone has now, the most pressing first. Others may see it: use no secret. */
  decisions: (table: Table<G>) => (Decision | false)[];
  /** What is at stake in each, in some 85 characters. */
  tips: Record<Decision, string>;
}

/** What a game's `index` module exports as `screens`. */
export interface GameScreens<G extends GameId = GameId> {
  /** The game in play: a `Stage` and a `Dock`. */
  Play: ComponentType<{ table: Table<G> }>;
  /** The game in play on a TV. It shows a display's view, and takes no input. */
  Display: ComponentType<{ table: Table<G> }>;
  /** The standings and the closing summary, under the result, on a phone and on a TV. */
  Summary: ComponentType<{ table: Table<G> }>;
  /** Rules help, with the phase at hand first. */
  Help: ComponentType<{ table: Table<G> }>;
  lessons: Lessons<G>;
  /** More buttons for the table's menu. */
  Menu?: ComponentType<{ table: Table<G> }>;
  /** A sentence, with no full stop. Null leaves the entry out, and undefined leaves it to the shell. */
  word: (entry: Entry, table: Table<G>) => string | null | undefined;
}
