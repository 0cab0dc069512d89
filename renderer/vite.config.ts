import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { float32Copy } from "../build/float32.plugin.ts";
import { javascriptRuntime } from "../build/runtime.plugin.ts";

// A note on plugin timings would be the first thing that `npm start` prints.
const rolldownOptions = { checks: { pluginTimings: false } };

export default defineConfig({
  plugins: [svelte({ configFile: false }), float32Copy(), javascriptRuntime()],
  worker: { format: "es", plugins: () => [float32Copy(), javascriptRuntime()], rolldownOptions },
  build: {
    minify: true,
    // The content security policy allows no fonts or scripts in data: URLs.
    assetsInlineLimit: 0,
    // It is loaded from the local disk, so one large file is the quickest.
    chunkSizeWarningLimit: 3000,
    rolldownOptions,
  },
});
