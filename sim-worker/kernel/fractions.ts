/** V8 forgets a shape that has no object left. */
const samples: object[] = [];

/**
 * Tells V8 that every number in objects like `sample` may be a fraction. Call it right after the
 * class. Otherwise a field that starts at 0 is laid out as an integer, the first fraction changes
 * the class's shape, and whatever already holds such an object checks that shape on every read.
 */
export function holdsFractions(sample: object): void {
  for (const [key, value] of Object.entries(sample)) {
    if (typeof value === "number") Reflect.set(sample, key, 0.5);
  }
  samples.push(sample);
}
