import "./cards.css";
import "./board.css";
import "./round.css";
import "./small.css";
import "./display.css";
import "./ending.css";
import { lazy } from "../../session/lazy";
import type { GameScreens } from "../../table/contract";
import { Display } from "./display";
import { lessons } from "./lessons";
import { Play } from "./play";
import { Summary } from "./summary";
import { word } from "./word";

const Help = lazy(async () => (await import("./help")).Help);

export const screens: GameScreens<"jaccuse"> = { Play, Display, Summary, Help, lessons, word };
