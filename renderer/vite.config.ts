import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { float32Copy } from "../float32.plugin.ts";

export default defineConfig({
  plugins: [svelte({ configFile: false }), float32Copy()],
  worker: { format: "es", plugins: () => [float32Copy()] },
  build: {
    minify: true,
    // The content security policy allows no fonts or scripts in data: URLs.
    assetsInlineLimit: 0,
    // It is loaded from the local disk, so one large file is the quickest.
    chunkSizeWarningLimit: 3000,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
