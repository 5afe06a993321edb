import type { GameId, Schemas } from "../api/types";
import { gameIds } from "../games/registry";
import { CLUB, home } from "../session/club";

export const ROLES = ["keeper", "reader"] as const;

export type Role = (typeof ROLES)[number];

/** A phone may keep one club and follow another. Each has its routes on the server and its pages in the app. */
export const DOORS = {
  keeper: { api: CLUB, address: "/club" },
  reader: { api: "/clubs/followed", address: "/club/followed" },
};

export const belongsAs = (role: Role) => Boolean(role === "keeper" ? home.value?.club : home.value?.followed);

/** The club whose pages are open. */
export interface Place {
  api: string;
  address: string;
  keeper: boolean;
  view: Schemas["ClubView"];
}

export const asGame = (id: string | undefined): GameId | undefined => gameIds.find((game) => game === id);

/** Latest first. */
export const gamesPlayed = ({ view }: Place): GameId[] => view.games.flatMap(({ game }) => asGame(game) ?? []);

/** Of one game, or of all. */
export const resultCount = ({ view }: Place, of?: GameId) =>
  view.games.reduce((sum, { game, results }) => (of && game !== of ? sum : sum + results), 0);

/** A regular has one colour on all the club's pages, and the keenest have colours of their own. */
export function coloursOf({ view }: Place): (regular: string) => number {
  const keenest = [...view.regulars].sort((one, other) => other.played - one.played || one.id.localeCompare(other.id));
  const colours = new Map(keenest.map(({ id }, at) => [id, at]));
  return (regular) => colours.get(regular) ?? keenest.length;
}
