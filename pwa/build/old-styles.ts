import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { lowerCss } from "./lower-css";

/** Puts a copy for old browsers beside each style sheet. It is outside the bundle, so that no phone stores it. */
export function oldStyles(): Plugin {
  return {
    name: "courtclerk-old-styles",
    writeBundle({ dir = "" }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => file.endsWith(".css"))) {
        writeFileSync(join(dir, name.replace(/css$/, "old.css")), lowerCss(readFileSync(join(dir, name), "utf8")));
      }
    },
  };
}
