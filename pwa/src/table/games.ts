import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameId } from "../api/types";
import type { Game } from "./contract";

/** The app passes the games in from above, so that what they share imports none of them. */
export const Games = createContext({} as Record<GameId, Game>);

export const useGames = () => useContext(Games);
export const useGame = (id: GameId) => useGames()[id];
