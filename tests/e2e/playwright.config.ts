import { defineConfig } from "@playwright/test";
import { chromium } from "../support/programs";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../test-results/e2e",
  reporter: [["list"], ["json", { outputFile: "../../test-results/e2e.json" }]],
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    // The app then starts paused, which leaves the processor to the test.
    contextOptions: { reducedMotion: "reduce" },
    // A test ends before most of what V8 optimises in the background is used.
    launchOptions: { executablePath: chromium, args: ["--js-flags=--no-maglev"] },
  },
});
