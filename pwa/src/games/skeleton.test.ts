import { expect, test } from "vitest";
import { gameIds } from "./registry";

const SKELETON = [
  "index.ts",
  "model.ts",
  "play.tsx",
  "display.tsx",
  "summary.tsx",
  "options.tsx",
  "help.tsx",
  "lessons.ts",
  "word.ts",
];

const sources = import.meta.glob<string>("./*/**/*.{ts,tsx}", { query: "?raw", import: "default", eager: true });

test.each(gameIds)("%s has the files that every game has", (game) => {
  expect(Object.keys(sources)).toEqual(expect.arrayContaining(SKELETON.map((name) => `./${game}/${name}`)));
});

test.each(gameIds)("%s imports no other game", (game) => {
  const others = new RegExp(`["/]\\.\\./(games/)?(${gameIds.filter((id) => id !== game).join("|")})["/]`);
  const own = Object.entries(sources).filter(([path]) => path.startsWith(`./${game}/`));
  expect(own.filter(([, text]) => others.test(text)).map(([path]) => path)).toEqual([]);
});
