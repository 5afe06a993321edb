import type { ComponentType } from "preact";

/**
 * A game's options while they are edited. Beside what the server takes, a form may hold an owner's cards as they were
 * typed, and whether they are switched on.
 */
export type Form = Record<string, unknown>;

export interface FieldsProps<GameForm> {
  form: GameForm;
  /** Merged into the form. */
  onChange: (changed: Partial<GameForm>) => void;
  players: string[];
}

/** Decks, witnesses or a mystery: the part of a form that an owner types in from their box. */
export interface OwnCards<GameForm> {
  /** What a set of them is called until somebody names it. */
  name: string;
  /** The form's fields that hold them. */
  fields: string[];
  /** With box cards they lie unused. */
  appOnly?: boolean;
  /** Those that are switched on, as the server takes them if they can be played. Null if there are none. */
  inUse: (form: GameForm) => GameForm | null;
  /** The form with everything that was entered switched on. */
  switchOn: (form: GameForm) => GameForm;
  /** Why those in use can't be played by so many, in sentences. With 0 players, why they can't be played at all. */
  faults: (form: GameForm, players: number) => string[];
  /** A few words on those in use. */
  summary: (form: GameForm) => string;
  /** A line for each card in use, so that two versions can be compared. */
  lines: (form: GameForm) => string[];
}

/** What a game's `options` module exports as `setup`. */
export interface GameSetup<GameForm = Form> {
  /** The game's own options, below the choice of cards. */
  Fields: ComponentType<FieldsProps<GameForm>>;
  /** A line for each option that the form names, and anything false for the others. */
  describe: (form: GameForm) => (string | 0 | false | null | undefined)[];
  /** The options that must change because they don't suit the others. */
  corrections?: (form: GameForm) => Partial<GameForm>;
  /** What is wrong with the options, own cards apart, in sentences. */
  faults?: (form: GameForm) => string[];
  own?: OwnCards<GameForm>;
}
