import "./cards.css";
import "./table.css";
import "./trial.css";
import { lazy } from "../../app/lazy";
import type { GameScreens } from "../contract";
import { Display } from "./display";
import { Menu, Play } from "./play";
import { Summary } from "./summary";
import type { Options } from "./types";
import { word } from "./wording";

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
