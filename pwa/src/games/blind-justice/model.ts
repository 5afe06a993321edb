import type { Schemas, Table } from "../../api/types";
import { liveTable } from "../../session/store";

export type Game = Table<"blind-justice">;
export type Firm = Schemas["BlindJusticeFirmView"];
export type Trial = Schemas["BlindJusticeTrialView"];

export const SUPERIOR_MINIMUM = 300_000;
export const SUPREME_MINIMUM = 3_000_000;

export const live = () => liveTable<"blind-justice">();

/** The firms whose players haven't gone home. */
export const firmsOf = (table: Game) => table.state.firms.filter((firm) => !table.seats[firm.seat]?.left);
