import { gameTexts } from "../../../session/game-texts";
import { isStarter } from "../shelf";

const starterTexts = gameTexts("blind-justice");

/** Only a built-in book is translated. A copy of one is its owner's own text. */
export const textsOfBook = (id: string) => (isStarter(id) ? starterTexts() : null);
