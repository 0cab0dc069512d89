import { applyEdits, format } from "jsonc-parser";
import { followSchema, LAW_KEYS } from "./schema/follow";
import { lensSchema, PROJECTION_KEYS } from "./schema/lens";
import { presetSchema, type Preset } from "./schema/preset";

/** Values that fit in this many columns stay on one line, so that a key reads as one row. */
const LINE_WIDTH = 100;

const DEFAULT_FOLLOW = followSchema.parse({});
const DEFAULT_LENS = lensSchema.parse({});

function entries(value: object): [string, unknown][] {
  return Object.entries(value).filter(([, item]) => item !== undefined);
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{ ${entries(value)
    .map(([key, item]) => `${JSON.stringify(key)}: ${oneLine(item)}`)
    .join(", ")} }`;
}

function holdsColumn(value: unknown): boolean {
  if (value === null || typeof value !== "object") return false;
  return value instanceof Float64Array || Object.values(value).some(holdsColumn);
}

function write(value: unknown, indent: string, room: number): string {
  // A recording's column is one line, however long, so that it does not bury the settings.
  if (value instanceof Float64Array) return `[${value.join(",")}]`;
  if (value === null || typeof value !== "object") return oneLine(value);
  const line = holdsColumn(value) ? null : oneLine(value);
  if (line !== null && line.length <= room) return line;
  if (Array.isArray(value) && typeof value[0] === "number") return oneLine(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const rows = entries(value).map(([key, item]) => {
    const lead = isList ? inner : `${inner}${JSON.stringify(key)}: `;
    return lead + write(item, inner, LINE_WIDTH - lead.length - 1);
  });
  return `${isList ? "[" : "{"}\n${rows.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** JSON with each short value, and each list of numbers, on one line. */
export function formatJson(value: object): string {
  return write(value, "", 0);
}

/** Leaves out the values that only the other choices read, unless the user has set them. */
function inUse<Section extends object>(
  values: Section,
  defaults: Section,
  keysOf: Record<string, readonly (keyof Section)[]>,
  chosen: string,
): object {
  const idle = Object.entries(keysOf)
    .flatMap(([choice, keys]) => (choice === chosen ? [] : keys))
    .filter((key) => values[key] === defaults[key]);
  return Object.fromEntries(entries(values).filter(([key]) => !idle.some((each) => each === key)));
}

/** The text of a preset file. It holds every value in use, so no later default can change it. */
export function serializePreset(preset: Preset): string {
  const { extensions, ...known } = preset;
  // Parsing puts keys in the schema's order, whatever order the edits came in.
  const ordered = presetSchema.parse(known);
  const follow = inUse(ordered.follow, DEFAULT_FOLLOW, LAW_KEYS, ordered.follow.law);
  const lens = inUse(ordered.lens, DEFAULT_LENS, PROJECTION_KEYS, ordered.lens.projection);
  const body = formatJson({ ...ordered, follow, lens });
  if (extensions === undefined) return `${body}\n`;
  const own = applyEdits(
    extensions,
    format(extensions, undefined, { insertSpaces: true, tabSize: 2, eol: "\n" }),
  );
  return `${body.slice(0, -2)},\n  "extensions": ${own.replaceAll("\n", "\n  ")}\n}\n`;
}
