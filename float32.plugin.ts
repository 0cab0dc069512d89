import type { Plugin } from "vite";

/** Ends in .ts, so that the copy is compiled like the original. */
const MARK = "?float32&lang.ts";

/** The code whose arithmetic passes through `round`. */
const COPIED = /\/sim-worker\/(kernel|scenario)\/[^?]*\.ts$/;

/**
 * Whatever a `*.float32.ts` file imports from the kernel and the scenario runner is bundled a second
 * time, with `Math.fround` as `round`. A flag or a callback would slow the float64 code down.
 */
export function float32Copy(): Plugin {
  return {
    name: "float32-copy",
    enforce: "pre",
    async resolveId(source, importer) {
      const isInCopy = importer?.endsWith(MARK) || importer?.endsWith(".float32.ts");
      if (!isInCopy || !source.startsWith(".")) return null;
      const resolved = await this.resolve(source, importer?.replace(MARK, ""));
      return resolved && COPIED.test(resolved.id.replaceAll("\\", "/"))
        ? resolved.id + MARK
        : resolved;
    },
    load: (id) => (/[\\/]round\.ts\?float32/.test(id) ? "export const round = Math.fround;" : null),
  };
}
