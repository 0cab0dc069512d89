/**
 * The precision seam. Every arithmetic result in rig and rail code passes through here, so the copy
 * of that code which float32.plugin.ts bundles with `Math.fround` runs in true float32.
 */
export function round(value: number): number {
  return value;
}
