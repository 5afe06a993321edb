import { defineConfig } from "vitest/config";
import { englishOnly } from "./build/languages";

export default defineConfig({
  plugins: [englishOnly()],
  test: { environment: "happy-dom", include: ["{src,build}/**/*.test.{ts,tsx}"] },
});
