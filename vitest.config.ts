import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vitest/config";
import { float32Copy } from "./float32.plugin.ts";
import { javascriptRuntime } from "./runtime.plugin.ts";

export default defineConfig({
  plugins: [svelte({ configFile: false }), float32Copy(), javascriptRuntime()],
  test: {
    include: ["{presets,sim-worker,renderer,electron,cli,tests}/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    reporters: ["default", "json"],
    outputFile: "test-results/unit.json",
    // The default leaves a core idle, which on two doubles the time.
    maxWorkers: "100%",
    testTimeout: 180_000,
  },
});
