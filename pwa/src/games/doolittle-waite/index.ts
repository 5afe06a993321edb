import "./cards.css";
import "./table.css";
import "./trial.css";
import { lazy } from "../../session/lazy";
import type { GameScreens } from "../../table/contract";
import { Display } from "./display";
import { lessons } from "./lessons";
import { Menu, Play } from "./play";
import { Summary } from "./summary";
import { word } from "./word";

export const screens: GameScreens<"doolittle-waite"> = {
  Play,
  Display,
  Summary,
  Menu,
  Help: lazy(async () => (await import("./help")).Help),
  lessons,
  word,
};
