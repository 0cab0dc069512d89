import { IMPORT_CHOICES, IMPORT_NUMBERS, importFlag } from "../../../sim-worker/import/options";

/** A message names the command's flags, which here are controls. */
export function withLabels(message: string): string {
  const fields = { ...IMPORT_CHOICES, ...IMPORT_NUMBERS, columns: { label: "Columns" } };
  return Object.entries(fields).reduce(
    (text, [name, { label }]) => text.replaceAll(importFlag(name), label),
    message,
  );
}
