import { signal } from "@preact/signals";
import { request } from "../api/client";
import type { GameId } from "../api/types";
import { needsTexts, type Texts } from "./built-in-texts";

/** For a screen with no table. It gives a game's built-in texts once they have come, and null in English. */
export function gameTexts(game: GameId): () => Texts | null {
  const texts = signal<Texts | null>(null);
  let asked = !needsTexts;
  const fetchTexts = async () => {
    asked = true;
    const reply = await request<Texts>("GET", `/games/${game}/texts`);
    asked = reply.ok;
    if (reply.ok) texts.value = reply.data;
  };
  return () => {
    if (!asked) void fetchTexts();
    return texts.value;
  };
}
