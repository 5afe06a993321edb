import type { Schemas, Table } from "../../api/types";

export type Game = Table<"doolittle-waite">;
export type Card = Schemas["DoolittleWaiteCard"];
export type CaseCard = Schemas["DoolittleWaiteCaseCard"];
export type Lawyer = Schemas["DoolittleWaiteLawyer"];
export type Prospect = Schemas["DoolittleWaiteProspect"];
export type Trial = Schemas["DoolittleWaiteTrial"];
export type Decks = Partial<Schemas["DoolittleWaiteDecks"]>;
export type Options = Partial<Omit<Game["options"], "decks">> & { decks?: Decks | null };
export type Kind = Card["kind"];
export type Side = "defendant" | "plaintiff";

export interface AtTable {
  table: Game;
}
