import type { Plugin } from "vite";

/** Ends in .ts, so that the copy is compiled like the original. */
const MARK = "?float32&lang.ts";

/** The code whose arithmetic passes through `round`. It does not match a marked copy. */
const SEAMED = /[\\/]sim-worker[\\/](kernel|runtime|level|scenario)[\\/][^?]*\.ts$/;

/** A call of `round` itself, and not of `Math.round`. */
const ROUND_CALL = /(?<![.\w]|function )round(?=\()/g;

/** Whatever a `*.float32.ts` file imports is bundled a second time, with `Math.fround` as `round`. */
const copy: Plugin = {
  name: "float32-copy",
  enforce: "pre",
  async resolveId(source, importer) {
    const isInCopy = importer?.endsWith(MARK) || importer?.endsWith(".float32.ts");
    if (!isInCopy || !source.startsWith(".")) return null;
    const resolved = await this.resolve(source, importer?.replace(MARK, ""));
    return resolved && SEAMED.test(resolved.id) ? resolved.id + MARK : resolved;
  },
  load: (id) => (/[\\/]round\.ts\?float32/.test(id) ? "export const round = Math.fround;" : null),
};

/**
 * In the float64 code `round` is the identity, but its calls use up V8's budget for inlining, which
 * halves the speed of a rail query. Blanking the name leaves its brackets, and every column in place.
 */
const erase: Plugin = {
  name: "float64-erase-round",
  transform: (code, id) =>
    SEAMED.test(id) ? { code: code.replace(ROUND_CALL, "     "), map: null } : null,
};

/** Vite would turn each top-level `const` into a `var`, which V8 cannot fold into a hot loop. */
const keepConstants: Plugin = {
  name: "keep-constants",
  outputOptions: (options) => ({ ...options, topLevelVar: false }),
};

/** One implementation, in both precisions. A flag or a callback would slow the float64 code down. */
export function float32Copy(): Plugin[] {
  return [copy, erase, keepConstants].map((plugin) => ({ ...plugin }));
}
