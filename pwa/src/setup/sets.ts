import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { insist, type Reply, request } from "../api/client";
import type { GameId } from "../api/types";
import { CLUB, club, ensureClub, refreshClub } from "../session/club";
import type { ShelfSet } from "../session/club-types";
import type { Form } from "./contract";
import { freeName } from "./names";

export const setPath = (id: string) => `${CLUB}/sets/${encodeURIComponent(id)}`;

const fetched = signal<Partial<Record<GameId, ShelfSet[] | null>>>({});

export const coversOf = (game: GameId) => club.value?.sets.filter((set) => set.game === game) ?? [];

/** A game's sets with their contents, as they are now. Null if the server didn't give them. */
export async function readSets(game: GameId): Promise<ShelfSet[] | null> {
  if (!club.peek()) return [];
  const reply = await request<{ sets: ShelfSet[] }>("GET", `${CLUB}/sets?game=${game}`);
  const sets = reply.ok ? reply.data.sets : null;
  fetched.value = { ...fetched.peek(), [game]: sets ?? fetched.peek()[game] ?? null };
  return sets;
}

/** Undefined until they have been fetched, and null if that failed. */
export function useSets(game: GameId): ShelfSet[] | null | undefined {
  const revisions = coversOf(game)
    .map(({ id, revision }) => `${id} ${revision}`)
    .join();
  useEffect(() => void (revisions && readSets(game)), [game, revisions]);
  return revisions ? fetched.value[game] : [];
}

export interface Version {
  name: string;
  options: Form;
}

export const freeSetName = (game: GameId, name: string) =>
  freeName(
    name,
    coversOf(game).map((set) => set.name),
  );

async function noted(game: GameId, reply: Reply<ShelfSet>) {
  if (reply.ok) await Promise.all([refreshClub(), readSets(game)]);
  return reply;
}

/** Whatever was typed is kept, finished or not. With `if_new`, a set with the same options stands in for it. */
export async function addSet(game: GameId, { name, options }: Version, if_new = false): Promise<Reply<ShelfSet>> {
  const founded = await ensureClub();
  if (!founded.ok) return founded;
  const body = { game, name, options, unfinished: true, if_new };
  return noted(game, await insist("POST", `${CLUB}/sets`, body));
}

/** Which set is being changed, and the revision that the change started from. */
export type Source = Pick<ShelfSet, "id" | "revision">;

export async function replaceSet(game: GameId, { id, revision }: Source, { name, options }: Version) {
  const headers = { "If-Match": `"${revision}"` };
  return noted(game, await insist("PUT", setPath(id), { name, options, unfinished: true }, { headers }));
}
