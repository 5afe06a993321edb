/** Finds what a version of Chromium lacks in style sheets and in source, by MDN's compatibility data. */
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import postcss, { type Declaration } from "postcss";
import ts from "typescript";

const { api, css, javascript }: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const OLDEST_CHROMIUM = 76;

/** False for a name that MDN doesn't list, such as one of our own. */
function lacks(feature: Identifier | undefined): boolean {
  const support = feature?.__compat?.support.chrome;
  if (!support) return false;
  return ![support].flat().some(({ version_added: since, version_removed: until, prefix, alternative_name, flags }) => {
    const version = (text: string) => Number(text.replace("≤", ""));
    const had = since && version(since) <= OLDEST_CHROMIUM && (!until || version(until) > OLDEST_CHROMIUM);
    return had && !prefix && !alternative_name && !flags;
  });
}

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");

function tooNewIn({ prop, value }: Declaration): string[] {
  const property = css.properties?.[prop];
  const { types } = css;
  const units = { viewport_percentage_units_dynamic: /\d[dsl]v[hw]/, container_query_length_units: /\dcq/, lh: /\dlh/ };
  return [
    ...(lacks(property) ? [prop] : []),
    ...matches(value, /(?<![\w-])([a-z-]+)(?![\w(-])/g).filter((keyword) => lacks(property?.[keyword])),
    ...matches(value, /([a-z-]+)\(/g).filter((name) => lacks(types?.[name]) || lacks(types?.color?.[name])),
    ...Object.entries(units).flatMap(([unit, used]) => (used.test(value) && lacks(types?.length?.[unit]) ? unit : [])),
  ];
}

/** A declaration that follows a fallback is let through. */
export function tooNewInCss(text: string): string[] {
  const found: string[] = [];
  postcss.parse(text).walk((node) => {
    if (node.type === "atrule" && lacks(css["at-rules"]?.[node.name])) found.push(`@${node.name}`);
    if (node.type === "rule") {
      found.push(...matches(node.selector, /:([a-z-]+)/g).filter((name) => lacks(css.selectors?.[name])));
      if (/:not\([^)]*[\s,>+~]/.test(node.selector)) found.push(":not() of more than one simple selector");
      if (node.parent?.type === "rule") found.push("nesting");
    }
    if (node.type === "decl" && (node.prev() as Declaration | undefined)?.prop !== node.prop)
      found.push(...tooNewIn(node));
  });
  return found;
}

/** MDN's names for a member that TypeScript's own libraries declare, on its type and on those that it extends. */
function namesOf(node: ts.Identifier, checker: ts.TypeChecker): [owner: string, member: string][] {
  const declaration = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declaration || !/\/typescript\/lib\/lib\./.test(declaration.getSourceFile().fileName)) return [];
  if (ts.isInterfaceDeclaration(declaration) && ts.isPartOfTypeNode(node)) return [];
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return ts.isPartOfTypeNode(node) ? [] : [["", node.text]];
  const lineage = (type: ts.Type): string[] => [
    type.symbol?.name.replace(/^Readonly|Constructor$/g, "") ?? "",
    ...(type.getBaseTypes() ?? []).flatMap(lineage),
  ];
  const owner = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(parent.expression)));
  if (owner.getConstructSignatures().length && ts.isTypeLiteralNode(declaration.parent))
    return [[parent.expression.getText(), `${node.text}_static`]];
  const declaredOn = ts.isInterfaceDeclaration(declaration.parent) ? [declaration.parent.name.text] : [];
  return [...lineage(owner), ...declaredOn].map((name) => [name, node.text]);
}

function featuresOf(owner: string, member: string): (Identifier | undefined)[] {
  const builtIns = javascript.builtins;
  if (!owner) return [api[member], api.Window?.[member], builtIns?.[member]];
  const owners = [api[owner], builtIns?.[owner], builtIns?.Intl?.[owner]];
  return owners.map((found) => found?.[member]);
}

/** Each as "Array.at", with a file that uses it. */
export function tooNewInSource(files: string[], options: ts.CompilerOptions): Map<string, string> {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const found = new Map<string, string>();
  for (const file of files) {
    const visit = (node: ts.Node) => {
      for (const [owner, member] of ts.isIdentifier(node) ? namesOf(node, checker) : []) {
        if (featuresOf(owner, member).some(lacks)) found.set(owner ? `${owner}.${member}` : member, file);
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file) as ts.Node);
  }
  return found;
}
