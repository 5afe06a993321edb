import isPseudoClass from "@csstools/postcss-is-pseudo-class";
import postcss, { type Declaration, list, type Plugin, type Rule } from "postcss";
import logical from "postcss-logical";
import selectorNot from "postcss-selector-not";
import parseValue from "postcss-value-parser";

/** Pixels in each unit on a TV of 1280 by 720, which decide the winner of a `min()`, `max()` or `clamp()`. */
const ON_A_TV: Record<string, number> = { px: 1, em: 24, rem: 24, vw: 12.8, vh: 7.2, "%": 12.8 };

/** NaN unless it is a sum of plain lengths. */
function pixels(length: string): number {
  const terms = length.replace(/^calc\((.*)\)$/, "$1").replace(/ ([+-]) /g, " $1");
  return list.space(terms).reduce((sum, term) => {
    const { number = "", unit = "" } = parseValue.unit(term) || {};
    return sum + Number(number) * (ON_A_TV[unit] ?? Number.NaN);
  }, 0);
}

function winner(comparison: string, lengths: string[]): string {
  const ranked = [...lengths].sort((one, other) => pixels(one) - pixels(other));
  const place = { min: 0, clamp: 1 }[comparison] ?? ranked.length - 1;
  const won = lengths.find((length) => Number.isNaN(pixels(length))) ?? ranked[place] ?? "";
  return /^[^(]* /.test(won) ? `calc(${won})` : won;
}

function withoutComparisons(value: string): string {
  const parsed = parseValue(value).walk((node) => {
    if (node.type !== "function" || !/^(min|max|clamp)$/.test(node.value)) return;
    const won = winner(node.value, list.comma(parseValue.stringify(node.nodes)));
    Object.assign(node, { type: "word", value: won });
  }, true);
  return parsed.toString();
}

function lowerDeclaration(declaration: Declaration) {
  declaration.value = declaration.value.replace(/(\d)dvh/g, "$1vh").replace(/env\(safe-area-inset-\w+\)/g, "0px");
  if (/^(align|justify|place)-/.test(declaration.prop))
    declaration.value = declaration.value.replace(/(?<![\w-])(start|end)\b/g, "flex-$1");
  if (declaration.prop === "appearance") declaration.prop = "-webkit-appearance";
  if (declaration.prop === "overflow-wrap") {
    // `break-word` here does all that `anywhere` does, and a later `normal` must undo it.
    declaration.cloneBefore({ prop: "word-break", value: declaration.value === "anywhere" ? "break-word" : "normal" });
    if (declaration.value === "anywhere") declaration.remove();
  }
  const settled = withoutComparisons(declaration.value);
  if (settled === declaration.value) return;
  // The original stays for the phones that can read it, unless a variable would keep a TV from falling back.
  if (declaration.variable || declaration.value.includes("var(")) declaration.value = settled;
  else declaration.cloneBefore({ value: settled });
}

function joinTransforms(rule: Rule) {
  const steps = ["translate", "rotate", "scale"].flatMap((step) => {
    const declaration = rule.nodes.find((node): node is Declaration => node.type === "decl" && node.prop === step);
    if (!declaration) return [];
    const parts = list.space(declaration.remove().value);
    const axis = /^[xy]$/.test(parts[0] ?? "") ? parts.shift()?.toUpperCase() : "";
    return parts[0] === "none" ? [] : `${step}${axis}(${parts.join(",")})`;
  });
  if (steps.length) rule.append({ prop: "transform", value: steps.join(" "), raws: { before: "", between: ":" } });
}

/** The plugin leaves `a :is(b c)`, as `b` might lie outside `a`. In our styles it never does. */
function withoutIs(selector: string): string[] {
  const [, before, choices, after] = /^(.*?[ >]):is\(((?:[^()]|\([^()]*\))*)\)(.*)$/.exec(selector) ?? [];
  return choices ? list.comma(choices).flatMap((choice) => withoutIs(before + choice + after)) : [selector];
}

const forChromium76: Plugin = {
  postcssPlugin: "courtclerk-chromium-76",
  OnceExit(root) {
    root.walkAtRules("container", (query) => void query.remove());
    root.walkRules((rule) => {
      // One selector that a browser can't read would cost it the whole rule.
      const readable = rule.selectors.filter((selector) => !selector.includes(":has("));
      if (!readable.length) return void rule.remove();
      rule.selectors = readable.flatMap(withoutIs).map((selector) => selector.replaceAll(":focus-visible", ":focus"));
      joinTransforms(rule);
    });
    root.walkDecls(lowerDeclaration);
  },
};

/** A style sheet as Chromium 76 can read it. The gaps in flex boxes are left to `old-browsers/flex-gaps`. */
export function lowerCss(css: string): string {
  const plugins = [isPseudoClass({ specificityMatchingName: "no-such" }), selectorNot(), logical(), forChromium76];
  return postcss(plugins).process(css, { from: undefined }).css;
}
