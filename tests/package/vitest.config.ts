import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // These install and build, so their ending keeps them out of the unit tests.
    include: ["tests/package/*.spec.ts"],
    globalSetup: "tests/package/pack.ts",
    reporters: ["default", "json"],
    outputFile: "test-results/package.json",
    maxWorkers: 1,
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
