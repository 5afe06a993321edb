import { defineConfig } from "vite";
import { compress } from "./build/compress";
import { extras } from "./build/extras";
import { firstFiles } from "./build/first-files";

export default defineConfig({
  plugins: [extras(), firstFiles(), compress()],
  build: {
    outDir: "courtclerk_pwa/static",
    emptyOutDir: true,
    target: ["es2022", "safari15.4"],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
