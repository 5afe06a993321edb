// @vitest-environment node
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { transformSync } from "esbuild";
import ts from "typescript";
import { expect, test } from "vitest";
import { lowerCss } from "./lower-css";
import { OLDEST_CHROMIUM, tooNewInCss, tooNewInSource } from "./too-new";

const BUILT = "courtclerk_pwa/static/assets";
/** The folders that the big screen draws on. */
const ON_A_TV =
  /^(main\.tsx|(api|app|old-browsers|session|strings|styles|ui|games\/[\w-]+)\/[^/]+|table\/.*|screens\/big-.*)$/;
/** A TV that ignores these looks no worse. */
const COSMETIC = [
  "container-type",
  "inline-size",
  "min-content",
  "-moz-progress-bar",
  "text-underline-offset",
  "text-decoration-thickness",
  "text-wrap",
  "accent-color",
];
/** The app asks whether these are there before it uses them. */
const ASKED_FOR = /wakeLock|WakeLock|share|canShare/;

const read = (file: string) => readFileSync(file, "utf8");
const sources = (ending: RegExp) =>
  (readdirSync("src", { recursive: true }) as string[])
    .filter((file) => ON_A_TV.test(file) && ending.test(file) && !file.includes(".test."))
    .map((file) => resolve("src", file));

test("the built scripts have no newer syntax", () => {
  const scripts = readdirSync(BUILT).filter((file) => file.endsWith(".js"));
  const isTooNew = (code: string) =>
    transformSync(code, { target: `chrome${OLDEST_CHROMIUM}` }).code !== transformSync(code).code;
  expect(isTooNew("a?.b")).toBe(true);
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((file) => isTooNew(read(join(BUILT, file))))).toEqual([]);
}, 120_000);

test("every newer function that the source calls is supplied or asked for", () => {
  const folder = mkdtempSync(join(tmpdir(), "courtclerk-"));
  const planted = join(folder, "planted.ts");
  writeFileSync(planted, "document.body.replaceChildren(); new Intl.Segmenter(); AbortSignal.timeout(1);");
  const { options } = ts.parseJsonConfigFileContent(JSON.parse(read("tsconfig.json")), ts.sys, ".");
  const found = tooNewInSource([...sources(/(?<!\.d)\.tsx?$/), planted], options);
  rmSync(folder, { recursive: true });

  const supplied = read("src/old-browsers/built-ins.ts").toLowerCase().replace(/-/g, "").replace(/\//g, ".");
  const isSupplied = (name: string) => new RegExp(`\\.${name.toLowerCase()}[" ]`).test(supplied);
  const unmet = [...found].filter(([name]) => !isSupplied(name) && !ASKED_FOR.test(name));
  expect(Object.fromEntries(unmet)).toEqual({
    "Element.replaceChildren": planted,
    "Intl.Segmenter": planted,
    "AbortSignal.timeout_static": planted,
  });
}, 300_000);

test("the copies of the style sheets have nothing newer", () => {
  const planted = "a:where(b) { aspect-ratio: 1; color: color-mix(in srgb, red, blue); top: 1cqw; overflow: clip }";
  expect(tooNewInCss(lowerCss(planted))).toHaveLength(5);
  const sheets = sources(/\.css$/);
  expect(sheets.length).toBeGreaterThan(10);
  const faults = sheets.flatMap((file) =>
    tooNewInCss(lowerCss(read(file))).flatMap((name) => (COSMETIC.includes(name) ? [] : `${name} in ${file}`)),
  );
  expect(faults).toEqual([]);
}, 120_000);

test("the big screen's own styles need no rule that their copies leave out", () => {
  expect(sources(/(display|big-screen)\.css$/).filter((file) => /:has\(|@container/.test(read(file)))).toEqual([]);
});

test.each([
  ["a{font-size:max(14px,min(1.9vw,3.4vh))}", "a{font-size:1.9vw;font-size:max(14px,min(1.9vw,3.4vh))}"],
  ["a{top:max(4px,50% - 17rem)}", "a{top:calc(50% - 17rem);top:max(4px,50% - 17rem)}"],
  ["a{gap:clamp(1px,5vw - 15px,4px)}", "a{gap:4px;gap:clamp(1px,5vw - 15px,4px)}"],
  ["a{font:700 min(var(--huge),9vw)/1.1 serif}", "a{font:700 var(--huge)/1.1 serif}"],
  ["a{scale:-1 1;rotate:y 9deg;translate:0 1em}", "a{transform:translate(0,1em) rotateY(9deg) scale(-1,1)}"],
  ["a :is(b c){top:0}", "a b c{top:0}"],
  ["a,b:has(i){height:94dvh;align-items:start}", "a{height:94vh;align-items:flex-start}"],
])("%s is lowered", (modern, old) => expect(lowerCss(modern)).toBe(old));
