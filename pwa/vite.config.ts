import { defineConfig } from "vite";
import { compress } from "./build/compress";
import { extras } from "./build/extras";

export default defineConfig({
  plugins: [extras(), compress()],
  build: {
    outDir: "courtclerk_pwa/static",
    emptyOutDir: true,
    manifest: "files.json",
    target: ["es2022", "safari15.4"],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
