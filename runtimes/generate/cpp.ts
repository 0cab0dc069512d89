/** The Unreal runtime's checked settings, and the functions that read them. */
import { capitalised } from "../../common/units";
import type { NumberField } from "../../presets/schema/field";
import {
  flagOf,
  isLength,
  isSection,
  type Setting,
  type Value,
} from "../../presets/schema/settings";
import { about, exportedInitial, GENERATED, isAngle, literal, wrapped } from "./text";
import {
  block,
  choicesIn,
  enumBody,
  enumName,
  memberName,
  members,
  partnerOf,
  quotedWords,
  rangeOf,
  spaced,
} from "./typed";

/** Each kind of value's type. A choice has its own enum. */
const TYPES: Record<Exclude<Value["type"], "choice">, string> = {
  flag: "bool",
  number: "double",
  limit: "std::optional<double>",
  pair: "FPair",
  vector: "FVec3",
  "per-axis": "FVec3",
};

/** MSVC warns of other characters under some code pages, and Unreal takes warnings for errors. */
const ASCII: Record<string, string> = { "²": "^2", "°": " degrees", "−": "-", "÷": "/", "×": "x" };

function comment(text: string): string[] {
  const plain = text.normalize("NFD").replace(/[^ -~]/g, (sign) => ASCII[sign] ?? "");
  const lines = wrapped(plain, " * ");
  return lines.length === 1 ? [`/** ${plain} */`] : ["/**", ...lines, " */"];
}

function nameOf({ key, type }: Setting): string {
  return (type === "flag" ? "b" : "") + capitalised(key);
}

function member(setting: Setting, owner: string): string[] {
  const name = nameOf(setting);
  if (isSection(setting)) {
    const type = `F${name}Settings`;
    return [`${setting.type === "stage" ? `std::optional<${type}>` : type} ${name};`];
  }
  const type = setting.type === "choice" ? `E${enumName(owner, setting)}` : TYPES[setting.type];
  return [...comment(about(setting, { none: "or empty for none" })), `${type} ${name}{};`];
}

function numberReading(value: Value, field: NumberField): string {
  const ranged = `"${value.key}", ${rangeOf(field)}`;
  if (isLength(value)) return `In.Length(${ranged})`;
  if (field.dimension === "fov") return `In.Fov(${ranged}, Out.Aspect)`;
  if (field.dimension === "added-fov") return `In.AddedFov(${ranged}, Out.Fov, Out.Aspect)`;
  return `In.${value.type === "number" && isAngle(value) ? "Degrees" : "Number"}(${ranged})`;
}

/** `partner` is a box's other corner: the change of axes makes some of its sides change places. */
function valueReading(value: Value, partner: Value, owner: string): string {
  const key = `"${value.key}"`;
  switch (value.type) {
    case "flag":
      return `In.Flag(${key})`;
    case "choice":
      return `In.OneOf<E${enumName(owner, value)}>(${key}, {${quotedWords(value)}})`;
    case "vector":
      if (partner === value) return `In.Vector(${key})`;
      return `${capitalised(value.key.slice(0, 3))}(In.Vector(${key}), In.Vector("${partner.key}"))`;
    case "pair":
      return `In.Pair(${key}, ${rangeOf(value.field)})`;
    case "per-axis":
      return `In.PerAxis(${key}, ${rangeOf(value.field)})`;
    case "limit":
    case "number":
      return numberReading(value, value.field);
  }
}

function defaultOf(value: Value, owner: string): string {
  const initial = exportedInitial(value);
  if (value.type === "choice")
    return `E${enumName(owner, value)}::${memberName(value.field.initial)}`;
  if (Array.isArray(initial)) return `${TYPES[value.type]}{${initial.map(literal).join(", ")}}`;
  if (typeof initial !== "number") return String(initial);
  return literal(initial) + (isAngle(value) ? " * RadiansPerDegree" : "");
}

function reading(setting: Setting, beside: Setting[], owner: string): string {
  const { key, field } = setting;
  const out = `Out.${nameOf(setting)} =`;
  if (isSection(setting)) {
    const read = `Read${nameOf(setting)}`;
    return `${out} ${setting.type === "stage" ? `In.Stage("${key}", ${read})` : `${read}(In.Section("${key}"))`};`;
  }
  const value = valueReading(setting, partnerOf(setting, beside), owner);
  if (setting.type === "limit") {
    const flag = `"${flagOf(setting)}"`;
    return `if (${field.isAddition ? `In.Has(${flag}) && ` : ""}In.Flag(${flag})) ${out} ${value};`;
  }
  return `${out} ${field.isAddition ? `In.Has("${key}") ? ${value} : ${defaultOf(setting, owner)}` : value};`;
}

/** A field of view is read last, because it is converted with the aspect. */
function inReadingOrder(settings: Setting[]): Setting[] {
  const rank = ({ field }: Setting): number =>
    ["fov", "added-fov"].indexOf("dimension" in field ? String(field.dimension) : "");
  return settings.toSorted((a, b) => rank(a) - rank(b));
}

/** A section's enums, struct and reader, after those of the sections inside it. */
function declarations(key: string, help: string, settings: Setting[]): string[] {
  const name = `F${capitalised(key)}Settings`;
  const enums = choicesIn(settings).map(
    (choice) => `enum class E${enumName(key, choice)} ${enumBody(choice)};`,
  );
  const comparisons = settings.map((each) => `${nameOf(each)} == Other.${nameOf(each)}`);
  const isSame = `return ${comparisons.join(comparisons.length > 2 ? "\n\t&& " : " && ") || "true"};`;
  const equality = block(`bool operator==(const ${name}& Other) const`, isSame.split("\n"), "\t");
  const fields = members(settings, (each) => member(each, key));
  const readings = inReadingOrder(settings).map((each) => reading(each, settings, key));
  const reader = `inline ${name} Read${capitalised(key)}(const FFields& In)`;
  return spaced(
    ...settings.filter(isSection).map((each) => declarations(each.key, about(each), each.settings)),
    enums,
    [...comment(help), ...block(`struct ${name}`, spaced(fields, equality), "\t", ";")],
    block(reader, [`${name} Out;`, ...readings, "return Out;"], "\t"),
  );
}

/** Each file's text by its path in the export. */
export function cppFiles(settings: Setting[]): Record<string, string> {
  const units = "In canonical space: metres, seconds and radians. A stage that is off is empty.";
  const lines = spaced(
    [`// ${GENERATED}`, "#pragma once"],
    ['#include "CamfeelFields.h"'],
    block("namespace Camfeel::Detail", declarations("rig", units, settings), ""),
  );
  return { "Source/Camfeel/Public/CamfeelCore/CamfeelSettings.h": `${lines.join("\n")}\n` };
}
