/** core/settings.gd of a Godot export: a typed class for each section, which reads and checks it. */
import { capitalised } from "../../common/units";
import {
  flagOf,
  isSection,
  sectionsIn,
  type Setting,
  type Value,
} from "../../presets/schema/settings";
import { about, exportedInitial, GENERATED, isAngle, literal, wrapped } from "./text";

/** Code is built with this for a level, so that lines wrap at the width that Godot shows. */
const INDENT = "    ";

/** Each kind of value's type, and the method of rules.gd that reads it. */
const KINDS: Record<Value["type"], [type: string, method: string]> = {
  number: ["float", "number"],
  limit: ["float", "number"],
  "per-axis": ["PackedFloat64Array", "per_axis"],
  pair: ["PackedFloat64Array", "pair"],
  vector: ["Vec", "vector"],
  flag: ["bool", "flag"],
  choice: ["String", "one_of"],
};

/** Godot warns of a variable that has the name of one of its functions. */
const GODOT_FUNCTIONS = /^(clamp|ease|lerp|max|min|range|round|seed|sign|wrap)$/;

const HEADER = `# ${GENERATED} Each export writes it again.
## A camera's settings, in metres, seconds and radians. A stage that is off is null.

const Vec = preload("vec.gd")
const PresetRules = preload("rules.gd")`;

function nameOf({ key }: Setting): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Godot refuses a class that has the name of one of the game's, as `AimSettings` well might. */
function typeOf(setting: Setting): string {
  return isSection(setting) ? `${capitalised(setting.key)}Section` : KINDS[setting.type][0];
}

function code(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(code).join(", ")}]`;
  return typeof value === "number" ? literal(value) : JSON.stringify(value);
}

function declaration(setting: Setting, indent: string): string[] {
  const name = nameOf(setting);
  return [
    ...wrapped(about(setting), `${indent}## `),
    ...(GODOT_FUNCTIONS.test(name)
      ? [`${indent}@warning_ignore("shadowed_global_identifier")`]
      : []),
    `${indent}var ${name}${setting.type === "limit" ? " := INF" : `: ${typeOf(setting)}`}`,
  ];
}

/** What the value may be, and then what it is in an export from before it was added. */
function rulesOf(value: Value): unknown[] {
  const { type, field } = value;
  const range = "min" in field ? [field.min, field.max] : [];
  const rules = type === "choice" ? [Object.keys(field.options)] : range;
  if (!field.isAddition || type === "limit") return rules;
  return [...rules, exportedInitial(value)];
}

function assignment(value: Value, path: string, indent: string): string[] {
  const call = `from.${KINDS[value.type][1]}(`;
  const [open, close] = isAngle(value) ? [`deg_to_rad(${call}`, "))"] : [call, ")"];
  const start = `${indent}${nameOf(value)} = ${open}`;
  const rules = [path, ...rulesOf(value)].map(code).join(", ");
  if ((start + rules + close).length <= 100) return [start + rules + close];
  return [start, ...wrapped(rules, indent + INDENT), indent + close];
}

function reading(setting: Setting, above: string[], indent: string): string[] {
  const pathTo = (key: string): string => [...above, key].join(".");
  const path = pathTo(setting.key);
  if (isSection(setting)) {
    const made = `${indent}${nameOf(setting)} = ${typeOf(setting)}.new(from)`;
    if (setting.type === "section") return [made];
    return [`${indent}if from.is_enabled("${path}"):`, INDENT + made];
  }
  if (setting.type !== "limit") return assignment(setting, path, indent);
  const flag = `"${pathTo(flagOf(setting))}"${setting.field.isAddition ? ", false" : ""}`;
  return [`${indent}if from.flag(${flag}):`, ...assignment(setting, path, indent + INDENT)];
}

function members(settings: Setting[], path: string[], indent: string): string {
  return [
    ...settings.flatMap((setting) => declaration(setting, indent)),
    ...(indent ? [""] : ["", ""]),
    `${indent}func _init(from: PresetRules) -> void:`,
    ...settings.flatMap((setting) => reading(setting, path, indent + INDENT)),
  ].join("\n");
}

export function gdscriptSettings(settings: Setting[]): string {
  const classes = sectionsIn(settings).map(
    ([section, path]) => `class ${typeOf(section)}:\n${members(section.settings, path, INDENT)}`,
  );
  const text = [`${HEADER}\n\n${members(settings, [], "")}`, ...classes].join("\n\n\n");
  return `${text.replaceAll(INDENT, "\t")}\n`;
}
