import { applyEdits, format } from "jsonc-parser";
import { followSchema, LAW_KEYS, type Follow } from "./schema/follow";
import { presetSchema, type Preset } from "./schema/preset";

/** Values that fit in this many columns stay on one line, so that a key reads as one row. */
const LINE_WIDTH = 100;

const DEFAULT_FOLLOW = followSchema.parse({});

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

function write(value: unknown, indent: string, room: number): string {
  const line = oneLine(value);
  if (value === null || typeof value !== "object" || line.length <= room) return line;
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const rows = entries(value).map(([key, item]) => {
    const lead = isList ? inner : `${inner}${JSON.stringify(key)}: `;
    return lead + write(item, inner, LINE_WIDTH - lead.length - 1);
  });
  return `${isList ? "[" : "{"}\n${rows.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** Leaves out the other laws' values, unless the user has set them. */
function followInUse(follow: Follow): Partial<Follow> {
  const idle = Object.entries(LAW_KEYS)
    .flatMap(([law, keys]) => (law === follow.law ? [] : keys))
    .filter((key) => follow[key] === DEFAULT_FOLLOW[key]);
  return Object.fromEntries(entries(follow).filter(([key]) => !idle.some((each) => each === key)));
}

/** The text of a preset file. It holds every value in use, so no later default can change it. */
export function serializePreset(preset: Preset): string {
  const { extensions, ...known } = preset;
  // Parsing puts keys in the schema's order, whatever order the edits came in.
  const ordered = presetSchema.parse(known);
  const body = write({ ...ordered, follow: followInUse(ordered.follow) }, "", 0);
  if (extensions === undefined) return `${body}\n`;
  const own = applyEdits(
    extensions,
    format(extensions, undefined, { insertSpaces: true, tabSize: 2, eol: "\n" }),
  );
  return `${body.slice(0, -2)},\n  "extensions": ${own.replaceAll("\n", "\n  ")}\n}\n`;
}
