import "./cards.css";
import "./board.css";
import "./round.css";
import "./display.css";
import "./ending.css";
import { lazy } from "../../app/lazy";
import type { GameScreens } from "../contract";
import { Options } from "./options";
import { Display, Play } from "./play";
import { finalOptions, type Setup } from "./setup";
import { Summary } from "./summary";
import { word } from "./word";

const Help = lazy(async () => (await import("./help")).Help);

export const screens: GameScreens<"jaccuse", Setup> = { Play, Display, Summary, Options, finalOptions, Help, word };
