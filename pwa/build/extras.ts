import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build, type Plugin as ScriptPlugin } from "esbuild";
import type { Plugin, Rollup } from "vite";
import { BUILT_LANGUAGES, inLanguage } from "./catalogues";
import { fillSlots, withSlots } from "./message-slots";

const ICONS = ["icons/icon.svg", "icons/icon-192.png"];

const messageSlots: ScriptPlugin = {
  name: "message-slots",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: withSlots(readFileSync(path, "utf8"), path),
      loader: "ts",
    })),
};

/** One for each language, which keeps that language's files and no other's. */
async function writeServiceWorker(dir: string, bundle: Rollup.OutputBundle, language: string) {
  const page = inLanguage("index.html", language);
  const scripts = Object.keys(bundle).filter((name) => bundle[name]?.type === "chunk");
  const shared = Object.keys(bundle).filter((name) => name.startsWith("assets/") && !name.endsWith(".js"));
  const own = ["manifest.webmanifest", ...scripts].map((name) => inLanguage(name, language));
  const hash = createHash("sha256").update(readFileSync(join(dir, page)));
  const { outputFiles } = await build({
    entryPoints: ["service-worker/main.ts"],
    write: false,
    bundle: true,
    minify: true,
    plugins: [messageSlots],
    define: {
      APP_PAGE: JSON.stringify(`/${page}`),
      APP_FILES: JSON.stringify([page, ...own, ...shared, ...ICONS].map((name) => `/${name}`)),
      APP_BUILD: JSON.stringify(hash.digest("hex").slice(0, 12)),
    },
  });
  writeFileSync(join(dir, inLanguage("sw.js", language)), fillSlots(outputFiles[0]?.text ?? "", language));
}

/** Adds the service worker, which must know the app's files, and the viewer for the API reference. */
export function extras(): Plugin {
  return {
    name: "courtclerk-extras",
    async writeBundle({ dir = "" }, bundle) {
      for (const language of BUILT_LANGUAGES) await writeServiceWorker(dir, bundle, language);
      const { resolve } = createRequire(import.meta.url);
      for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
        copyFileSync(resolve(`swagger-ui-dist/${name}`), join(dir, "reference", name));
      }
    },
  };
}
