import { signal } from "@preact/signals";
import type { GameId, View } from "../../api/types";
import { recall, remember } from "../../ui/storage";

const TIPS_ON = "tips:on";
const MET = "tips:met";

/** For each kind of decision, the occasion on which its tip was read. It stays up for as long as that lasts. */
type Met = Partial<Record<`${GameId}:${string}`, string>>;
type Occasion = Pick<View, "game" | "code" | "prompt">;

// Kept here too, so that a browser without storage doesn't repeat itself at every turn.
let met = recall<Met>(MET, {});

export const tipsOn = signal(recall(TIPS_ON, true));

/** Turning them back on starts afresh, for a phone that is handed to a beginner. */
export function setTips(on: boolean) {
  met = {};
  remember(MET, null);
  remember(TIPS_ON, on);
  tipsOn.value = on;
}

const named = ({ code, prompt }: Occasion) => `${code}:${prompt}`;

/** Which of the decisions at hand to explain: one at a time, and none that was explained on another occasion. */
export function toExplain(occasion: Occasion, decisions: string[]): string | undefined {
  if (!tipsOn.value) return undefined;
  const metOn = (decision: string) => met[`${occasion.game}:${decision}`];
  return decisions.find((each) => metOn(each) === named(occasion)) ?? decisions.find((each) => !metOn(each));
}

export function markAsRead(occasion: Occasion, decision: string) {
  met = { ...met, ...recall<Met>(MET, {}), [`${occasion.game}:${decision}`]: named(occasion) };
  remember(MET, met);
}
