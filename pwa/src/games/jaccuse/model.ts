import type { Schemas, Table } from "../../api/types";
import { nameOf } from "../../session/store";
import { shortNameOf } from "../../table/short-name";

export type Game = Table<"jaccuse">;
export type Suspect = Schemas["JaccuseSuspectView"];
export type Prospect = Schemas["JaccuseProspect"];
export type Reveal = Schemas["JaccuseReveal"];
export type Kind = Prospect["type"];
export type Suspicion = Reveal["outcome"];
export type Side = "left" | "right";

export const KINDS: Kind[] = ["motive", "opportunity", "weapon"];
export const SUSPICIONS: Suspicion[] = ["left", "right", "across", "jaccuse"];

export const namesOf = (table: Game, seats: number[]) => [...new Set(seats)].map((seat) => nameOf(table, seat));

export const shortNamesOf = (table: Game, seats: number[]) =>
  [...new Set(seats)].map((seat) => shortNameOf(table, seat));

export const present = (table: Game) => table.state.suspects.filter(({ seat }) => !table.seats[seat]?.left);

export const affected = (table: Game, kinds: Kind[]) =>
  table.state.prospects.filter(({ type }) => kinds.includes(type));

/** Who would be arrested if the suspected cards of these types hardened. */
export const arrestedBy = (table: Game, kinds: Kind[]) =>
  table.state.arrests.filter(({ types }) => types.every((type) => kinds.includes(type))).map(({ seat }) => seat);

export const toggled = <T>(items: T[], item: T) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
