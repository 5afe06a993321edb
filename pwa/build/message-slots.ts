/**
 * Lingui's macro turns t`Hello ${name}` into a look-up by id. Here each look-up becomes a slot, which the build fills
 * with the compiled message, once for each language. So a phone fetches no catalogue and no ids: a screen's words come
 * inside its script.
 */
import { resolve } from "node:path";
import { types as js, type NodePath, type PluginObj, transformSync } from "@babel/core";
import linguiMacro from "@lingui/babel-plugin-lingui-macro";
import { catalogues, config, type Message, nameOf, plainText, translate } from "./catalogues";

const SLOT = /\bMESSAGE_[\da-f]+\b|\bAPP_LANGUAGE\b/g;
const [SAY_MODULE] = config.runtimeConfigModule.i18n;

const slots = new Map<string, Message & { hasValues: boolean }>();
const catalogueOf = new Map(
  catalogues.flatMap((catalogue) => catalogue.sourcePaths.map((file) => [resolve(file), nameOf(catalogue)])),
);

function slotsForLookUps(catalogue: string): PluginObj {
  let say: NodePath<js.ImportDeclaration> | undefined;
  let saysValues = false;
  return {
    visitor: {
      ImportDeclaration(path) {
        if (path.node.source.value === SAY_MODULE) say = path;
      },
      CallExpression(path) {
        const { callee } = path.node;
        const name = say?.node.specifiers[0]?.local.name;
        if (!name || !js.isMemberExpression(callee) || !js.isIdentifier(callee.object, { name })) return;
        const fields = (path.node.arguments[0] as js.ObjectExpression).properties as js.ObjectProperty[];
        const field = (name: string) => fields.find(({ key }) => js.isIdentifier(key, { name }))?.value;
        const text = (name: string) => (field(name) as js.StringLiteral).value;
        const values = field("values") as js.Expression | undefined;
        const slot = js.identifier(`MESSAGE_${Buffer.from(catalogue + text("id")).toString("hex")}`);
        slots.set(slot.name, { catalogue, id: text("id"), message: text("message"), hasValues: !!values });
        saysValues ||= !!values;
        path.replaceWith(values ? js.callExpression(callee.object, [slot, values]) : slot);
      },
      Program: { exit: () => (saysValues ? undefined : say?.remove()) },
    },
  };
}

export function withSlots(source: string, filename: string): string {
  if (!source.includes('"@lingui/core/macro"')) return source;
  const catalogue = catalogueOf.get(resolve(filename));
  if (!catalogue) throw new Error(`${filename} has messages, but is in no catalogue. Words belong in src/strings.`);
  const plugins = [[linguiMacro, { linguiConfig: config, stripMessageField: false }], slotsForLookUps(catalogue)];
  const options = { filename, plugins, babelrc: false, configFile: false, retainLines: true };
  return transformSync(source, { ...options, parserOpts: { plugins: ["typescript"] } })?.code as string;
}

export const fillSlots = (script: string, language: string) =>
  script.replace(SLOT, (name) => {
    const slot = slots.get(name);
    return JSON.stringify(slot ? (slot.hasValues ? translate : plainText)(slot, language) : language);
  });
