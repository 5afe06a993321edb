import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { extractor } from "@lingui/cli/api";
import { defineConfig } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { pageExtractor } from "./build/page-words";

/** Apart, because one English word, such as "Claim" or "Defense", is another word in each game. */
const SUBJECTS = ["blind-justice", "doolittle-waite", "jaccuse", "witch-trial", "club", "host"];
const sourcesOf = (subject: string) => `src/strings/${subject}*.ts`;

/** A language exists once the app's own catalogue has a file for it. */
const translated = readdirSync("locales/app").flatMap((file) => /^(.+)\.po$/.exec(file)?.[1] ?? []);

export default defineConfig({
  sourceLocale: "en",
  locales: translated,
  pseudoLocale: "en-XA",
  catalogs: [
    { path: "locales/app/{locale}", include: ["index.html", "src/strings"], exclude: SUBJECTS.map(sourcesOf) },
    ...SUBJECTS.map((subject) => ({ path: `locales/${subject}/{locale}`, include: [sourcesOf(subject)] })),
  ],
  // So that a translator reads one screen's words together.
  orderBy: "origin",
  extractors: [extractor, pageExtractor],
  // Without line numbers, so that an edit to the source changes only the messages that it touches.
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  runtimeConfigModule: { i18n: [resolve("src/strings/say.ts"), "say"] },
});
