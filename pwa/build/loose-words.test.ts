// @vitest-environment node
import { readdirSync, readFileSync } from "node:fs";
import { type NodePath, parseSync, traverse } from "@babel/core";
import { expect, test } from "vitest";

/** Names, and what is typed into a terminal. */
const SAME_EVERYWHERE =
  /^(Court Clerk|Blind Justice|Doolittle & Waite|J’Accuse!|(Lawyer Up: )?Witch Trial|(courtclerk|make|uv|pip|docker) .*)$/;
const PROSE = /^\W*\p{Lu}\p{Ll}+\b(?![A-Z])|\p{L}{2} \p{L}{2}/u;
const READ_OUT = /^(aria-label|label|title|text|hint|alt|placeholder)$/;

const isMessage = (path: NodePath) =>
  (path.isTaggedTemplateExpression() && path.get("tag").isIdentifier({ name: "t" })) ||
  (path.isCallExpression() && ["t", "plural"].some((name) => path.get("callee").isIdentifier({ name })));
const isForTheProgram = (path: NodePath) =>
  path.isImportDeclaration() ||
  path.isTSType() ||
  (path.isObjectProperty() && path.get("key").isIdentifier({ name: "cast" }));
const isShown = (path: NodePath) =>
  path.isJSXAttribute() ? READ_OUT.test(String(path.node.name.name)) : path.isJSXElement() || path.isJSXFragment();

/** Text that a reader would be shown, and that no translator is given. */
function looseWords(filename: string, source: string): string[] {
  const found: string[] = [];
  const look = (path: NodePath, text: string) => {
    if (!PROSE.test(text) || path.findParent((outer) => isMessage(outer) || isForTheProgram(outer))) return;
    const holder = path.findParent(
      (outer) => outer.isStatement() || (outer.isJSX() && !outer.isJSXExpressionContainer()),
    );
    if (filename.startsWith("src/strings/") || (holder && isShown(holder))) found.push(text);
  };
  const options = { filename, babelrc: false, configFile: false };
  const plugins = filename.endsWith("x") ? (["typescript", "jsx"] as const) : (["typescript"] as const);
  traverse(parseSync(source, { ...options, parserOpts: { plugins: [...plugins] } }), {
    JSXText: ({ node }) => void (/\p{L}{2}/u.test(node.value) && found.push(node.value.trim())),
    StringLiteral: (path) => look(path, path.node.value),
    TemplateElement: (path) => look(path, path.node.value.raw),
  });
  return found.filter((text) => !SAME_EVERYWHERE.test(text));
}

test("loose words are found in a screen and among the strings", () => {
  const screen = '<p class="muted small" title="Your turn">Hello {on ? "Go on" : words.stop}</p>';
  expect(looseWords("src/a.tsx", screen)).toEqual(["Your turn", "Hello", "Go on"]);
  expect(looseWords("src/strings/a.ts", 'const w = { a: t`Save`, b: "Cancel", c: "blind-justice" }')).toEqual([
    "Cancel",
  ]);
});

test("every word is in a catalogue", { timeout: 120_000 }, () => {
  const files = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx$|^strings\/.*\.ts$/.test(name) && !name.includes(".test."))
    .map((name) => `src/${name}`);
  const loose = files.flatMap((file) => looseWords(file, readFileSync(file, "utf8")).map((text) => `${file}: ${text}`));
  expect(loose).toEqual([]);
});
