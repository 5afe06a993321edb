import "./cards.css";
import "./table.css";
import "./trial.css";
import { lazy } from "../../session/lazy";
import type { GameScreens } from "../../table/contract";
import { Display } from "./display";
import type { Options } from "./model";
import { Menu, Play } from "./play";
import { Summary } from "./summary";
import { word } from "./word";

export const screens: GameScreens<"doolittle-waite", Options> = {
  Play,
  Display,
  Summary,
  Menu,
  Options: lazy(async () => (await import("./options")).OptionsForm),
  Help: lazy(async () => (await import("./help")).Help),
  finalOptions: (options) => (options.cards === "app" ? options : { ...options, counsel: false, decks: null }),
  word,
};
