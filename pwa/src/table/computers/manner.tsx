import { signal } from "@preact/signals";
import { computerSheetWords as words } from "../../strings/computer-sheets";
import { Choice } from "../../ui/controls";
import { recall, remember } from "../../ui/storage";

const LEVELS = ["easy", "sharp"] as const;
const PACES = { quick: 500, steady: 1500, slow: 3500 };

export type Level = (typeof LEVELS)[number];
type Pace = keyof typeof PACES;

const paces = Object.keys(PACES) as Pace[];

/** A choice that this phone keeps from one game to the next. */
function kept<T extends string>(key: string, options: readonly T[], usual: T) {
  const chosen = signal(options.find((option) => option === recall(key, usual)) ?? usual);
  const choose = (option: T) => {
    chosen.value = option;
    remember(key, option);
  };
  return [chosen, choose] as const;
}

const [level, chooseLevel] = kept("computer-level", LEVELS, "easy");
const [pace, choosePace] = kept("computer-pace", paces, "steady");

/** For the routes that seat a computer. */
export const manner = (wanted: Level = level.value) => ({ level: wanted, think_ms: PACES[pace.value] });

export function LevelChoice() {
  const options = LEVELS.map((each) => [each, words.levels[each]] as const);
  return (
    <>
      <Choice label={words.level} options={options} value={level.value} onChange={chooseLevel} />
      <p class="muted small">{words.levelHints[level.value]}</p>
    </>
  );
}

export function PaceChoice() {
  const options = paces.map((each) => [each, words.paces[each]] as const);
  return <Choice label={words.pace} options={options} value={pace.value} onChange={choosePace} />;
}
