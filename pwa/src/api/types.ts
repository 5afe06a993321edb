import type { components, paths } from "./schema";

export type Schemas = components["schemas"];
export type View = Schemas["View"];
export type GameId = View["game"];
export type Problem = Schemas["Problem"];

export type EntryKind = Schemas["JournalEntry"]["kind"];

/** The union's members on their own: in `JournalEntry`, `data` would also allow any other field. */
type Alternative = Exclude<Extract<Schemas[keyof Schemas], { kind: EntryKind; data: object }>, { id: number }>;

type DataByKind = { [Each in Alternative as Each["kind"]]: Each["data"] };
type Envelope = Omit<Schemas["JournalEntry"], "kind" | "data">;

export type Entry<Kinds extends EntryKind = EntryKind> = {
  [Kind in Kinds]: Envelope & { kind: Kind; data: DataByKind[Kind] };
}[Kinds];

/** A sentence for each of these kinds, from its data and `More`. Null is for one that goes without saying. */
export type Wording<Kinds extends EntryKind, More = unknown> = {
  [Kind in Kinds]: (facts: Omit<DataByKind[Kind], keyof More> & More) => string | null;
};

/** All that may be left when a game's `switch` ends, so that a kind of its own with no wording fails the type check. */
export type KindsBeside<Own extends EntryKind> = Exclude<EntryKind, Own>;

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
