import type { GameId } from "../api/types";

export interface SetCover {
  id: string;
  game: GameId;
  name: string;
  holds: string[];
  ready: boolean;
  updated_ms: number;
  revision: string;
}

export interface ShelfSet extends SetCover {
  options: Record<string, unknown>;
  problem: string | null;
  shared: boolean;
}

export interface ShelvedBook {
  id: string;
  name: string | null;
  count: number;
  dealable: boolean;
  editable: boolean;
  own: boolean;
}

export interface Setup {
  game: GameId;
  players: string[];
  options: Record<string, unknown>;
  at_ms: number;
}

export interface KeptClub {
  name: string | null;
  results: number;
  questions: number;
  regulars: { id: string; name: string; played: number; last_ms: number }[];
  sets: SetCover[];
  books: ShelvedBook[];
  binned: number;
  setups: Setup[];
  notes: Record<string, unknown>;
}

export interface Home {
  club: KeptClub | null;
  followed: { name: string | null } | null;
  shut_out: boolean;
}

export interface Binned {
  kind: "set" | "book";
  id: string;
  game: GameId;
  name: string | null;
  until_ms: number;
}

export interface SharedSet {
  game: GameId;
  name: string;
  options: Record<string, unknown>;
  ready: boolean;
}

export interface ShareLink {
  code: string;
  url: string;
  qr: string;
}
