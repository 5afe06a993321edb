import { defineConfig } from "vitest/config";

export default defineConfig({ test: { environment: "happy-dom", include: ["{src,build}/**/*.test.{ts,tsx}"] } });
