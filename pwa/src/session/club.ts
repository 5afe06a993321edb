import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { insist, newKey, type Reply, request } from "../api/client";
import { recall, remember } from "../ui/storage";
import type { Home } from "./club-types";

/** The server reads which club is meant from the phone's cookie. */
export const CLUB = "/clubs/mine";

const NO_CLUB: Home = { club: null, followed: null, shut_out: false };

/**
 * What the server last said of this phone's clubs, or undefined before its first answer. The phone's copy only lets
 * screens be drawn at once and offline: nothing is lost with it.
 */
export const home = signal(recall<Home | undefined>("home", undefined));

/** The club that this phone keeps. */
export const club = computed(() => home.value?.club);

let newestRead: Promise<unknown> | undefined;

/** Reads the club again, and gives whether the server answered. */
export async function refreshClub(): Promise<boolean> {
  const read = request<Home>("GET", "/home");
  newestRead = read;
  const reply = await read;
  if (!reply.ok) home.value ??= NO_CLUB;
  // An older answer may not hold a change that was made since it was asked for.
  else if (read !== newestRead) await newestRead;
  else {
    home.value = reply.data;
    remember("home", reply.data);
    if (reply.data.club) remember("club-key", null);
  }
  return reply.ok;
}

/** The club, read again whenever a screen that shows it opens. */
export function useClub() {
  useEffect(() => void refreshClub(), []);
  return club.value;
}

async function found(): Promise<Reply<unknown>> {
  // One key for every tab and every try, or each would make a club and only the last would stay in the cookie.
  const key = recall("club-key", newKey());
  remember("club-key", key);
  const reply = await insist("POST", "/clubs", {}, { key });
  if (reply.ok) await refreshClub();
  return reply;
}

let founding: Promise<Reply<unknown>> | undefined;

/** Makes this phone a club, unless it keeps one. */
export async function ensureClub(): Promise<Reply<unknown>> {
  if (club.peek()) return { ok: true, data: null };
  founding ??= found().finally(() => (founding = undefined));
  return founding;
}

/** For a request that would itself make a club, and so must not cross one that is being made. */
export const clubSettled = async () => void (await founding);

/** Something small that the club remembers for all its keepers' phones. */
export const clubNote = <T>(name: string) => club.value?.notes[name] as T | undefined;

/** Null removes the note. Gives whether it was kept. */
export async function keepNote(name: string, value: unknown): Promise<boolean> {
  const { ok } = await insist("PATCH", CLUB, { notes: { [name]: value } });
  if (ok) await refreshClub();
  return ok;
}
