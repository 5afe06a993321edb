import "./tokens.css";
import "./sides.css";
import "./square.css";
import "./row.css";
import "./moves.css";
import "./small.css";
import { lazy } from "../../session/lazy";
import type { GameScreens } from "../../table/contract";
import { lessons } from "./lessons";
import { Menu, Play } from "./play";
import { Summary } from "./summary";
import { word } from "./word";

export const screens: GameScreens<"witch-trial"> = {
  Play,
  Display: lazy(async () => (await import("./display")).Display),
  Summary,
  Help: lazy(async () => (await import("./help")).Help),
  Menu,
  lessons,
  word,
};
