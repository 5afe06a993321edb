import "./courthouse.css";
import "./courtroom.css";
import "./table.css";
import { lazy } from "../../session/lazy";
import type { GameScreens } from "../../table/contract";
import { Display } from "./display";
import { lessons } from "./lessons";
import { Menu, Play } from "./play";
import { Summary } from "./summary";
import { word } from "./word";

export const screens: GameScreens<"blind-justice"> = {
  Play,
  Display,
  Summary,
  Help: lazy(async () => (await import("./help")).Help),
  Menu,
  lessons,
  word,
};
