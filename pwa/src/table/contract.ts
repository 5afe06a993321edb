import type { ComponentType } from "preact";
import type { Entry, GameId, Table } from "../api/types";
import type { IconName } from "../ui/icons";

/** What is known of a game before its screens have been fetched. */
export interface Game {
  icon: IconName;
  seats: [least: number, most: number];
  /** What each seat is, where that is fixed. Then nobody is asked who goes first. */
  roles?: string[];
  /** Undefined while they are being fetched, and null if that failed. */
  screens: () => GameScreens | null | undefined;
}

export interface OptionsProps<Options> {
  options: Options;
  /** Merged into the options. */
  onChange: (changed: Partial<Options>) => void;
  players: string[];
}

/** What a game's `index` module exports as `screens`. */
export interface GameScreens<G extends GameId = GameId, Options = Record<string, unknown>> {
  /** The game in play: a `Stage` and a `Dock`. */
  Play: ComponentType<{ table: Table<G> }>;
  /** The game in play on a TV. It shows a display's view, and takes no input. */
  Display: ComponentType<{ table: Table<G> }>;
  /** The standings and the closing summary, under the result, on a phone and on a TV. */
  Summary: ComponentType<{ table: Table<G> }>;
  /** The game's own options, below the choice of cards. The phone remembers them for next time. */
  Options: ComponentType<OptionsProps<Options>>;
  /** Last touches to the options before they are sent, such as dropping those that don't suit the cards. */
  finalOptions?: (options: Options) => Options;
  /** Rules help, with the phase at hand first. */
  Help: ComponentType<{ table: Table<G> }>;
  /** More buttons for the table's menu. */
  Menu?: ComponentType<{ table: Table<G> }>;
  /** A sentence, with no full stop. Null leaves the entry out, and undefined leaves it to the shell. */
  word: (entry: Entry, table: Table<G>) => string | null | undefined;
}
