/** The kernel's settings and the JavaScript runtime's rules for them. Both files are committed. */
import { capitalised } from "../../common/units";
import {
  flagOf,
  isSection,
  sectionsIn,
  type Setting,
  type Value,
} from "../../presets/schema/settings";
import { about, exportedInitial, GENERATED, isAngle, literal, wrapped } from "./text";

const HEADER = `// ${GENERATED} To write it again: npm run generate`;

function typeName({ key }: Setting): string {
  return `${capitalised(key)}Settings`;
}

function words({ field }: Extract<Value, { type: "choice" }>): string[] {
  return Object.keys(field.options).map((word) => `"${word}"`);
}

function typeOf(setting: Setting): string {
  if (isSection(setting)) return typeName(setting) + (setting.type === "stage" ? " | null" : "");
  if (setting.type === "choice") return words(setting).join(" | ");
  if (setting.type === "flag") return "boolean";
  if (setting.type === "pair") return "readonly [number, number]";
  return setting.type === "vector" || setting.type === "per-axis" ? "Triple" : "number";
}

function declaration(name: string, comment: string, settings: Setting[]): string {
  const members = settings.map((setting) => `${setting.key}: ${typeOf(setting)};`);
  return `${wrapped(comment, "// ").join("\n")}\nexport interface ${name} {\n${members.join("\n")}\n}`;
}

export function settingsTypes(settings: Setting[]): string {
  const units =
    "In metres, seconds and radians. A stage that is off is null, and a limit Infinity.";
  return [
    `${HEADER}\nimport type { Triple } from "../vec3";`,
    declaration("RigSettings", units, settings),
    ...sectionsIn(settings).map(([each]) =>
      declaration(typeName(each), about(each), each.settings),
    ),
  ].join("\n\n");
}

function valueRule(value: Value): string {
  if (value.type === "vector") return "VECTOR";
  if (value.type === "flag") return "FLAG";
  if (value.type === "choice") return `oneOf(${words(value).join(", ")})`;
  const range = `${literal(value.field.min)}, ${literal(value.field.max)}`;
  if (value.type === "pair") return `pair(${range})`;
  if (value.type === "limit") return `limit("${flagOf(value)}", ${range})`;
  return `${value.type === "per-axis" ? "perAxis" : isAngle(value) ? "degrees" : "number"}(${range})`;
}

function ruleOf(setting: Setting): string {
  if (isSection(setting)) return `${setting.type}(${rulesOf(setting.settings)})`;
  if (!setting.field.isAddition) return valueRule(setting);
  return `orElse(${JSON.stringify(exportedInitial(setting))}, ${valueRule(setting)})`;
}

function rulesOf(settings: Setting[]): string {
  return `{\n${settings.map((setting) => `${setting.key}: ${ruleOf(setting)},`).join("\n")}\n}`;
}

export function settingsRules(settings: Setting[]): string {
  const rules = `section(${rulesOf(settings)})`;
  const used = [...new Set(rules.match(/\b\w+(?=\()|FLAG|VECTOR/g))].sort();
  return `${HEADER}\nimport { ${used.join(", ")} } from "./rules";\n\nexport const CAMERA_RULES = ${rules};`;
}
