/** The Unity runtime's preset classes, and the checked settings that its rig takes from them. */
import { capitalised } from "../../common/units";
import { axisValues } from "../../presets/schema/field";
import {
  flagOf,
  initialOf,
  isSection,
  sectionsIn,
  type Section,
  type Setting,
  type Value,
} from "../../presets/schema/settings";
import { about, GENERATED, isAngle, literal, wrapped } from "./text";
import { block, choicesIn, enumName, memberName, partnerOf, quotedWords, spaced } from "./typed";

const INDENT = "    ";

/** Those of C#'s reserved words that a setting might be called. */
const RESERVED = /^(base|default|event|fixed|in|lock|object|out|override|switch)$/;

const FIELD_TYPES = { flag: "bool", choice: "string", vector: "double[]", "per-axis": "double[]" };
const SETTING_TYPES = { flag: "bool", vector: "Vec3", "per-axis": "Vec3" };

function braced(head: string, lines: string[]): string[] {
  return block(head, lines, INDENT);
}

function summary(text: string): string[] {
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const lines = wrapped(escaped, "/// ");
  const fits = lines.length === 1 && escaped.length < 85;
  return fits
    ? [`/// <summary>${escaped}</summary>`]
    : ["/// <summary>", ...lines, "/// </summary>"];
}

function fieldName({ key }: Setting): string {
  return key.replace(RESERVED, "@$&");
}

/** What a field holds if the file lacks it: an addition's default, or else what the check refuses. */
function startOf(value: Value, beside: Setting[]): string | null {
  if (value.type === "limit" || !value.field.isAddition)
    return value.type in FIELD_TYPES ? null : "Unset";
  if (value.type === "number" && value.field.dimension === "pitch")
    return literal(0 - Number(initialOf(partnerOf(value, beside))));
  const initial = value.type === "per-axis" ? axisValues(value.field.initial) : initialOf(value);
  return Array.isArray(initial) ? `{ ${initial.join(", ")} }` : JSON.stringify(initial);
}

/** The help is written for the workbench's axes, and the file is in Unity's. */
function helpInUnity(value: Value): string {
  const help = about(value, { angles: "degrees", none: `if ${flagOf(value)} is set` });
  if (value.type === "vector") return `${help} For Unity, Z is mirrored.`;
  const isPitch = value.type === "number" && value.field.dimension === "pitch";
  return isPitch ? `${help} For Unity, up and down are mirrored.` : help;
}

function presetFields(settings: Setting[]): string[] {
  return settings.flatMap((setting) => {
    const name = fieldName(setting);
    const type = capitalised(setting.key);
    if (isSection(setting)) return [`public ${type} ${name} = new ${type}();`];
    const access = setting.field.isAddition ? "[OptionalField] public" : "public";
    const start = startOf(setting, settings);
    const held = FIELD_TYPES[setting.type as keyof typeof FIELD_TYPES] ?? "double";
    return [
      ...summary(helpInUnity(setting)),
      `${access} ${held} ${name}${start ? ` = ${start}` : ""};`,
      ...(setting.type === "limit" ? [`${access} bool ${flagOf(setting)};`] : []),
    ];
  });
}

function presetClass(section: Section): string[] {
  const enabled = section.type === "stage" ? ["public bool enabled;"] : [];
  const fields = [...enabled, ...presetFields(section.settings)];
  const head = `public sealed class ${capitalised(section.key)}`;
  return [...summary(about(section)), "[Serializable]", ...braced(head, fields)];
}

function typeOf(setting: Setting, owner: string): string {
  if (isSection(setting)) return `${capitalised(setting.key)}Settings`;
  if (setting.type === "choice") return enumName(owner, setting);
  return SETTING_TYPES[setting.type as keyof typeof SETTING_TYPES] ?? "double";
}

function reading(setting: Setting, beside: Setting[], owner: string): string {
  const given = `given.${fieldName(setting)}`;
  const type = typeOf(setting, owner);
  if (isSection(setting)) {
    const read = `new ${type}(${given})`;
    return setting.type === "stage" ? `${given}?.enabled == true ? ${read} : null` : read;
  }
  const check = (call: string, value: Value, ...rest: string[]): string =>
    `check.${call}(${[`"${value.key}"`, `given.${fieldName(value)}`, ...rest].join(", ")})`;
  // Unity's mirror makes the ends of a box, and of a range of pitch, change places.
  const partner = partnerOf(setting, beside);
  if (setting.type === "flag") return given;
  if (setting.type === "choice") return `(${type})${check("OneOf", setting, quotedWords(setting))}`;
  if (setting.type === "vector") {
    const corners = `${check("Vector", setting)}, ${check("Vector", partner)}`;
    const end = capitalised(setting.key.slice(0, 3));
    return partner === setting ? check("Vector", setting) : `Vec3.${end}(${corners})`;
  }
  const range = [setting.field.min, setting.field.max].map(literal);
  if (setting.type === "limit")
    return `given.${flagOf(setting)} ? ${check("Number", setting, ...range)} : double.PositiveInfinity`;
  if (setting.type === "per-axis") return check("PerAxis", setting, ...range);
  if (setting.field.dimension === "pitch") return check("Pitch", partner, ...range);
  return check(isAngle(setting) ? "Degrees" : "Number", setting, ...range);
}

function settingsClass(key: string, help: string, settings: Setting[], path: string[]): string[] {
  const name = `${capitalised(key)}Settings`;
  const source = path.length > 0 ? `CameraPreset.${capitalised(key)}` : "CameraPreset";
  const fields = settings.flatMap((setting) => [
    ...(isSection(setting) ? [] : summary(about(setting))),
    `public readonly ${typeOf(setting, key)} ${capitalised(setting.key)};`,
  ]);
  const constructor = braced(`public ${name}(${source} given)`, [
    ...(path.length > 0 ? [`var check = new PresetCheck("${path.join(".")}", given);`] : []),
    ...settings.map((each) => `${capitalised(each.key)} = ${reading(each, settings, key)};`),
  ]);
  const enums = choicesIn(settings).map(
    (choice) =>
      `internal enum ${enumName(key, choice)} { ${Object.keys(choice.field.options).map(memberName).join(", ")} }`,
  );
  const body = braced(`internal sealed class ${name}`, spaced(fields, constructor));
  return spaced(enums, [...summary(help), ...body]);
}

/** Each file's text by its path in the export. */
export function csharpFiles(settings: Setting[]): Record<string, string> {
  const sections = sectionsIn(settings);
  const file = (...parts: string[][]): string =>
    `// ${GENERATED}\n${spaced(...parts).join("\n")}\n`;
  const classes = spaced(presetFields(settings), ...sections.map(([each]) => presetClass(each)));
  const preset = braced("public sealed partial class CameraPreset", classes);
  const hasAdditions = preset.some((line) => line.includes("[OptionalField]"));
  const usings = [
    "using System;",
    ...(hasAdditions ? ["using System.Runtime.Serialization;"] : []),
  ];
  const units = "In canonical space: metres, seconds and radians. A stage that is off is null.";
  const checked = spaced(
    settingsClass("rig", units, settings, []),
    ...sections.map(([each, path]) => settingsClass(each.key, about(each), each.settings, path)),
  );
  return {
    "Core/CameraPreset.Sections.cs": file(usings, braced("namespace Camfeel", preset)),
    "Core/Internal/RigSettings.cs": file(braced("namespace Camfeel.Internal", checked)),
  };
}
