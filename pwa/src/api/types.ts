import type { components, paths } from "./schema";

export type Schemas = components["schemas"];
export type View = Schemas["View"];
export type GameId = View["game"];
export type Entry = Schemas["JournalEntry"];
export type Problem = Schemas["Problem"];

type ViewOf<G extends GameId> = Extract<View, { game: G }>;

/** The view of a table whose game has started. */
export type Table<G extends GameId = GameId> = ViewOf<G> & { state: NonNullable<ViewOf<G>["state"]> };

type Route<G extends GameId, Name extends string> = `/api/v1/tables/{code}/${G}/${Name}`;
type NameIn<Path, G extends GameId> = Path extends Route<G, infer Name> ? Name : never;

export type CommandName<G extends GameId> = NameIn<keyof paths, G>;

/** A command's fields, with the optional `seat` and `prompt`. */
export type Fields<G extends GameId, Name extends string> = paths[Route<G, Name> & keyof paths] extends {
  post: { requestBody?: { content: { "application/json": infer Body } } };
}
  ? Body
  : never;
