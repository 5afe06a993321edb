import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";
import type { Plugin, Rollup } from "vite";
import { allTranslations, BUILT_LANGUAGES, ENGLISH, inLanguage, LANGUAGES, plainText } from "./catalogues";
import { fillSlots, withSlots } from "./message-slots";
import { wordPage } from "./page-words";

const MANIFEST = "manifest.webmanifest";

function ownName(language: string) {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

const define = { APP_LANGUAGES: JSON.stringify(Object.fromEntries(LANGUAGES.map((code) => [code, ownName(code)]))) };

function manifestIn(language: string) {
  const manifest = JSON.parse(readFileSync(`public/${MANIFEST}`, "utf8"));
  const message = manifest.description;
  const description = plainText({ catalogue: "app", id: generateMessageId(message), message }, language);
  return JSON.stringify({ ...manifest, lang: language, description });
}

/** Makes the page, the manifest and every script once for each language. Styles and icons are shared. */
export function languages(): Plugin {
  return {
    name: "courtclerk-languages",
    enforce: "pre",
    config: () => ({ define }),
    transform: (source, file) => (file.endsWith(".ts") ? withSlots(source, file) : null),
    augmentChunkHash: () => allTranslations,
    generateBundle: {
      // After Vite has written the page, and has put into each script the names of the others.
      order: "post",
      handler(_, bundle) {
        const scripts = Object.values(bundle).filter((file) => file.type === "chunk");
        const page = bundle["index.html"] as Rollup.OutputAsset;
        const names = [MANIFEST, ...scripts.map(({ fileName }) => basename(fileName))];
        const anyName = new RegExp(names.join("|").replaceAll(".", "\\."), "g");
        const renamed = (text: string, language: string) => text.replace(anyName, (name) => inLanguage(name, language));
        const pageIn = (language: string) =>
          wordPage(renamed(String(page.source), language), (message) =>
            plainText({ catalogue: "app", ...message }, language),
          ).replace(`<html lang="${ENGLISH}">`, `<html lang="${language}">`);

        for (const language of BUILT_LANGUAGES.filter((code) => code !== ENGLISH)) {
          const emit = (name: string, source: string) =>
            this.emitFile({ type: "asset", fileName: inLanguage(name, language), source });
          for (const { fileName, code } of scripts) emit(fileName, fillSlots(renamed(code, language), language));
          emit(page.fileName, pageIn(language));
          emit(MANIFEST, manifestIn(language));
        }
        for (const script of scripts) script.code = fillSlots(script.code, ENGLISH);
        page.source = pageIn(ENGLISH);
      },
    },
  };
}

/** For unit tests, which run the source without a build. */
export function englishOnly(): Plugin {
  return {
    name: "courtclerk-english-only",
    enforce: "pre",
    config: () => ({ define }),
    transform: (source, file) =>
      /\/src\/strings\/.*\.ts$/.test(file)
        ? fillSlots(withSlots(source, file).replace(/^declare const APP_LANGUAGE:.*/m, ""), ENGLISH)
        : null,
  };
}
