import { defineConfig } from "vite";
import { compress } from "./build/compress";
import { extras } from "./build/extras";
import { firstFiles } from "./build/first-files";
import { languages } from "./build/languages";
import { oldStyles } from "./build/old-styles";

export default defineConfig({
  plugins: [languages(), extras(), firstFiles(), oldStyles(), compress()],
  build: {
    outDir: "courtclerk_pwa/static",
    emptyOutDir: true,
    // For the TVs of 2021. Their styles are a copy of their own.
    target: ["chrome76", "safari15.4"],
    cssTarget: ["chrome108", "safari15.4"],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
