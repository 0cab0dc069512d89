import { defineConfig } from "vite";
import { float32Copy } from "../../build/float32.plugin.ts";
import { javascriptRuntime } from "../../build/runtime.plugin.ts";

// Benchmarks run bundled, as the app does: a test runner's module wrappers would distort them.
export default defineConfig({
  logLevel: "warn",
  plugins: [float32Copy(), javascriptRuntime()],
  ssr: { noExternal: ["jsonc-parser", "maath"], resolve: { mainFields: ["module", "main"] } },
  build: { ssr: "tests/bench/main.ts", outDir: "out/bench", target: "node20.19" },
});
