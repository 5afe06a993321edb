import { signal } from "@preact/signals";
import { recall, remember } from "../../ui/storage";
import type { Trial } from "./model";

/** The code of the last table whose setup guide this phone put away. The guide changes nothing in the game. */
const GUIDE_READ = "witch-trial:guide-read";

const readAt = signal(recall(GUIDE_READ, ""));

export function showsGuide({ code, options, state }: Trial) {
  const settingUp = options.cards === "app" ? state.setup_steps.length > 0 : state.phase === "setup";
  return settingUp && readAt.value !== code;
}

export function putGuideAway({ code }: Trial) {
  remember(GUIDE_READ, code);
  readAt.value = code;
}
