import type { GameId, Schemas } from "../api/types";

/** The server's schemas call a game any string. */
type OfGame<Name extends keyof Schemas> = Omit<Schemas[Name], "game"> & { game: GameId };

export type SetCover = OfGame<"SetCover">;
export type ShelfSet = OfGame<"ShelfSet">;
export type SharedSet = OfGame<"SharedSet">;
export type Setup = OfGame<"Setup">;
export type Binned = OfGame<"Binned">;
export type ShareLink = Schemas["Link"];

type KeptClub = Omit<Schemas["KeptClub"], "sets" | "setups"> & { sets: SetCover[]; setups: Setup[] };

export type Home = Omit<Schemas["Home"], "club"> & { club: KeptClub | null };
