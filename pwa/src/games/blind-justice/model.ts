import type { Schemas, Table } from "../../api/types";
import { liveTable } from "../../session/store";

export type Game = Table<"blind-justice">;
export type Firm = Schemas["BlindJusticeFirmView"];
export type Trial = Schemas["BlindJusticeTrialView"];

export const live = () => liveTable<"blind-justice">();

/** The firms whose players haven't gone home. */
export const firmsOf = (table: Game) => table.state.firms.filter((firm) => !table.seats[firm.seat]?.left);

/** For a sheet that outlives the buzzer, but must never answer for a later turn's case. */
export const thisTurn = (opened: Game) => (live().state.turn_number === opened.state.turn_number ? live() : opened);
