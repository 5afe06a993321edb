import type { Schemas } from "../api/types";
import { games } from "../games/registry";
import { ask } from "../session/commands";
import { computerSheetWords as words } from "../strings/computer-sheets";
import { gameTitles } from "../strings/notices";
import { LevelChoice, manner, PaceChoice } from "../table/computers/manner";
import { go } from "../ui/router";
import { whileBusy } from "../ui/tap-guard";
import { TileFace } from "./tile";

const PRACTICES = {
  jaccuse: { rivals: 3, options: {} },
  "doolittle-waite": { rivals: 2, options: { counsel: true } },
  "blind-justice": { rivals: 2, options: { trials_each: 3, jury_seconds: 30 } },
};

type Practised = keyof typeof PRACTICES;

/** The table belongs to no club, so that it stays out of the standings. */
async function practise(game: Practised) {
  const { rivals, options } = PRACTICES[game];
  const opened = await ask<Schemas["Admission"]>("POST", "/tables", { game, options: { ...options, cards: "app" } });
  if (!opened) return;
  const steps: [path: string, body: object][] = [
    ["seats", { name: words.newcomer }],
    ...Array.from({ length: rivals }, (): [string, object] => ["computers", manner()]),
    ["start", {}],
  ];
  for (const [path, body] of steps) if (!(await ask("POST", `/tables/${opened.code}/${path}`, body))) return;
  go(`/t/${opened.code}`);
}

export function Practice() {
  return (
    <>
      <h3 class="label">{words.pickGame}</h3>
      {(Object.keys(PRACTICES) as Practised[]).map((game) => (
        <button key={game} type="button" class="tile" onClick={() => whileBusy(practise(game))}>
          <TileFace icon={games[game].icon} title={gameTitles[game]} lines={[words.practiceBlurbs[game]]} />
        </button>
      ))}
      <LevelChoice />
      <PaceChoice />
      <p class="muted small">{words.offTheRecord}</p>
    </>
  );
}
