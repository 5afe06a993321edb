import type { Schemas, Table } from "../../api/types";
import { w } from "../../strings/witch-trial";

export type Trial = Table<"witch-trial">;
export type State = Trial["state"];
export type RowWitness = Schemas["WitchTrialRowWitness"];
export type Card = Schemas["WitchTrialWitnessInput"];
export type Fate = State["decisive"][number];
export type Mention = Pick<RowWitness, "id" | "name" | "role">;

/** A witness's id, or null for the Mob. */
export type Place = number | null;

export const PROSECUTION = 0;
export const DEFENSE = 1;
export const SIDES = [PROSECUTION, DEFENSE];
export const MOST_CARDS = 200;

export const witnessName = ({ id, name, role }: Mention) => name ?? w.unnamed(w.roles[role], id);
export const placeName = (witness: Mention | null | undefined) => (witness ? witnessName(witness) : w.theMob);

/** A field that was emptied is left out. */
export const tidy = (card: Card): Card => ({
  ...card,
  name: card.name?.trim() || null,
  text: card.text?.trim() || null,
});
