import type { GameId, Schemas } from "../api/types";
import { clubSettled, refreshClub } from "../session/club";
import { ask } from "../session/commands";
import type { Form } from "./contract";

/** Opens a table in this phone's club. The server makes the club if there is none yet. */
export async function openClubTable(game: GameId, players: string[], options: Form) {
  await clubSettled();
  const table = await ask<Schemas["Admission"]>("POST", "/tables", { game, players, options, club: "mine" });
  if (table) void refreshClub();
  return table;
}
