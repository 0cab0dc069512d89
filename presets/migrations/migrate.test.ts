import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { presetJsonSchema } from "../json-schema";
import { parsePreset } from "../parse";
import { upgraded } from "../schema/preset";
import { serializePreset } from "../serialize";

const text = readFileSync("presets/compatibility/version-1.json", "utf8");
const open = (content) => parsePreset(content, "a.json").preset;

test("a version 1 file is saved as version 2, and opens again as it was", () => {
  const saved = serializePreset(open(text));
  expect(JSON.parse(saved).version).toBe(2);
  expect(JSON.parse(saved)).toMatchObject({ ...JSON.parse(text), version: 2 });
  expect(open(saved)).toEqual(open(text));
});

test("a comment on the version outlives the migration", () => {
  expect(serializePreset(open('{"version": 1 // ours\n}'))).toContain('"version": 2, // ours');
});

test("a preset that version 1 kept in memory is brought up to date, whole", () => {
  const preset = open(`// mine\n${text}`);
  const { timestep, ...lacking } = preset;
  expect(upgraded({ ...preset, version: 1 })).toEqual(preset);
  expect(upgraded({ ...lacking, version: 1 }).timestep.hz).toBe(60);
});

test.each([0, 1.5, '"1"', null])("version %s is refused, and the known ones named", (version) => {
  expect(() => open(`{"version": ${version}}`)).toThrow("version must be the number 1 or 2");
});

test("an editor's schema takes both versions, and no other", () => {
  const validate = new Ajv({ strict: false }).compile(presetJsonSchema());
  expect([1, 2, 3].map((version) => validate({ version }))).toEqual([true, true, false]);
});
