import type { Schemas, Table } from "../../api/types";
import { liveTable } from "../../session/store";

export type Game = Table<"doolittle-waite">;
export type Card = Schemas["DoolittleWaiteCard"];
export type CaseCard = Schemas["DoolittleWaiteCaseCard"];
export type Lawyer = Schemas["DoolittleWaiteLawyer"];
export type Prospect = Schemas["DoolittleWaiteProspect"];
export type Trial = Schemas["DoolittleWaiteTrial"];
export type Decks = Partial<Schemas["DoolittleWaiteDecks"]>;
export type Kind = Card["kind"];
export type Side = "defendant" | "plaintiff";

export interface AtTable {
  table: Game;
}

export const live = () => liveTable<"doolittle-waite">();

/** Everyone but the Defendant, from the Defendant's left. */
export function othersOf({ state: { lawyers, defendant } }: Game): Lawyer[] {
  return [...lawyers.slice(defendant + 1), ...lawyers.slice(0, defendant)].filter(({ status }) => status !== "left");
}

export const suing = (table: Game) => othersOf(table).filter(({ status }) => status === "suing");
