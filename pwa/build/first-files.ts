import type { Plugin, Rollup } from "vite";

const SCREEN = /\/src\/(?:games\/([\w-]+)\/index|screens\/(trust))\.tsx?$/;

/**
 * Lists the files of each game, and of the trust page, so that the server can name them in a page and the browser
 * needn't find them out one request after another. Vite's own manifest leaves out a module that shares its chunk.
 */
export function firstFiles(): Plugin {
  return {
    name: "courtclerk-first-files",
    enforce: "post",
    generateBundle(_, bundle) {
      const filesOf = (name: string): string[] => {
        const { isEntry, imports, viteMetadata } = bundle[name] as Rollup.OutputChunk;
        return isEntry ? [] : [name, ...(viteMetadata?.importedCss ?? []), ...imports.flatMap(filesOf)];
      };
      const files: Record<string, string[]> = {};
      for (const chunk of Object.values(bundle)) {
        for (const id of chunk.type === "chunk" ? chunk.moduleIds : []) {
          const [, game, screen = game] = SCREEN.exec(id) ?? [];
          if (screen) files[screen] = [...new Set(filesOf(chunk.fileName))];
        }
      }
      this.emitFile({ type: "asset", fileName: "files.json", source: JSON.stringify(files) });
    },
  };
}
