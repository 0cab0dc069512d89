/** A file's values, before the schema has checked them. */
type Values = { version?: unknown };

/**
 * The step at index n takes a file from version n + 1 to the next. A step must keep every value, and
 * the way that the camera moves. It leaves a value of the wrong type alone, for the schema to name.
 */
const STEPS: ((values: Values) => Values)[] = [
  // Version 2 only adds keys, and each is off until a file asks for it.
  (values) => values,
];

export const FORMAT_VERSION = STEPS.length + 1;
export const FORMAT_VERSIONS = Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1);

/** The same values in the current format. An unknown version is left for the schema to refuse. */
export function migrate(values: Values): Values {
  const from = FORMAT_VERSIONS.indexOf(values.version as number);
  if (from < 0) return values;
  const current = STEPS.slice(from).reduce((older, step) => step(older), values);
  return { ...current, version: FORMAT_VERSION };
}
