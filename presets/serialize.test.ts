import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { safeFileName } from "../common/file-name";
import { presetJsonSchema } from "./json-schema";
import { LIBRARY } from "./library";
import { parsePreset } from "./parse";
import { RAIL_FAULTS, SOUND_RAILS } from "./rail-library";
import { createPreset } from "./schema/preset";
import { serializePreset } from "./serialize";

const read = (text) => parsePreset(text, "a.json").preset;
const saved = (values) => JSON.parse(serializePreset(createPreset(values)));
const libraryFiles = readdirSync("presets/library", { recursive: true })
  .filter((name) => name.endsWith(".json"))
  .map((name) => readFileSync(`presets/library/${name}`, "utf8").replaceAll("\r\n", "\n"));

test("a saved file holds every value in use", () => {
  expect(saved({})).toMatchObject({
    timestep: { mode: "fixed", hz: 60, maxFrameDt: 0.25, interpolate: true },
    follow: { law: "spring", solver: "exact", stiffness: 64, dampingRatio: 1, maxSpeed: null },
    lens: { fov: 60 },
    scenarios: [{ name: "step", duration: 3 }],
  });
});

test("another law's values are saved only if they were set", () => {
  expect(saved({ follow: { law: "lerp", stiffness: 9 } }).follow).toEqual({
    law: "lerp",
    axes: "world",
    stiffness: 9,
    factor: 0.1,
    maxSpeed: null,
    maxLag: null,
  });
});

test("any name, and every digit of a number, survives saving", () => {
  const name = '"}\n<b>\\ \u2028 $& 🎥';
  const preset = createPreset({ $schema: "./s.json", name, follow: { stiffness: 0.1 + 0.2 } });
  expect(read(serializePreset(preset))).toEqual(preset);
});

test("extensions keep their digits, their order and their odd keys", () => {
  const own = '{"id":9007199254740993,"2":1.50,"1":[1e999],"__proto__":{"a":"x\\n"},"version":7}';
  const text = serializePreset(
    read(`{"extensions": ${own.replace(",", ", // id\n")}, "version": 1}`),
  );
  expect(text.replace(/\s|\/\/ id/g, "")).toContain(`"extensions":${own}}`);
  expect(serializePreset(read(text))).toBe(text);
});

test("every library file is listed, and is just as saving would write it", () => {
  const examples = RAIL_FAULTS.flatMap(({ fault, cure }) => [fault, cure]);
  expect([...LIBRARY, ...SOUND_RAILS, ...examples].map(serializePreset).sort()).toEqual(
    [...libraryFiles].sort(),
  );
});

test("the published JSON Schema is current", async () => {
  const text = `${JSON.stringify(presetJsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("preset.schema.json");
});

test("another validator, given the JSON Schema, agrees with the parser", () => {
  const validate = new Ajv({ strict: false }).compile(presetJsonSchema());
  for (const text of [...libraryFiles, '{"version": 1}'])
    expect(validate(JSON.parse(text))).toBe(true);
  for (const follow of [{ stiffness: -4 }, { stifness: 4 }, { stiffness: [1, 2] }, { law: "x" }]) {
    expect(validate({ version: 1, follow })).toBe(false);
  }
  expect(validate({})).toBe(false);
});

test.each([
  ["Third person", "third-person.json"],
  ["../../etc/passwd", "etc-passwd.json"],
  ['=cmd|"/c" <x>:*?', "cmd-c-x.json"],
  ["CON", "con-preset.json"],
  ["カメラ 1", "カメラ-1.json"],
  ["…", "preset.json"],
  ["x".repeat(200), `${"x".repeat(50)}.json`],
])("the name %j is saved as %s", (name, file) => {
  expect(safeFileName(name, "json")).toBe(file);
});
