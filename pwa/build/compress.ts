import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Puts a gzipped copy beside each script and style sheet, which the server sends to browsers that take one. */
export function compress(): Plugin {
  let built = "";
  return {
    name: "courtclerk-compress",
    writeBundle({ dir = "" }) {
      built = dir;
    },
    closeBundle() {
      for (const folder of built ? ["assets", "reference"] : []) {
        for (const name of readdirSync(join(built, folder)).filter((file) => /\.(js|css)$/.test(file))) {
          const path = join(built, folder, name);
          writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
        }
      }
    },
  };
}
