import { createHash } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Plugin } from "vite";

const SHELL = ["/", "/manifest.webmanifest", "/icons/icon.svg", "/icons/icon-192.png"];

/** Adds the service worker, which must know the app's files, and the viewer for the API reference. */
export function extras(): Plugin {
  return {
    name: "courtclerk-extras",
    writeBundle({ dir = "" }, bundle) {
      const files = [...SHELL, ...Object.keys(bundle).flatMap((name) => (name === "index.html" ? [] : `/${name}`))];
      const build = createHash("sha256")
        .update(readFileSync(join(dir, "index.html")))
        .digest("hex")
        .slice(0, 12);
      buildSync({
        entryPoints: ["service-worker/main.ts"],
        outfile: join(dir, "sw.js"),
        bundle: true,
        minify: true,
        define: { APP_FILES: JSON.stringify(files), APP_BUILD: JSON.stringify(build) },
      });
      const { resolve } = createRequire(import.meta.url);
      for (const name of ["swagger-ui-bundle.js", "swagger-ui.css", "LICENSE"]) {
        copyFileSync(resolve(`swagger-ui-dist/${name}`), join(dir, "reference", name));
      }
    },
  };
}
