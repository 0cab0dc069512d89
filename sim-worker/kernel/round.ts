/**
 * The precision seam. Every arithmetic result in rig and rail code passes through here, so a copy
 * of that code bundled with `Math.fround` in this module's place runs in true float32.
 */
export function round(value: number): number {
  return value;
}
