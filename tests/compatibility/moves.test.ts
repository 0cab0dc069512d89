import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parsePreset } from "../../presets/parse";
import { expectNear } from "../support/near";
import { posesOf } from "./poses";

/** The released program wrote these, to nine decimals. They are never written again. */
const PINNED = JSON.parse(readFileSync("tests/compatibility/version-1/poses.json", "utf8"));
const SAVED = readFileSync("presets/compatibility/version-1.json", "utf8");

test.each(PINNED)("$name moves as it did in version 1", ({ name, file, poses }) => {
  const now = posesOf(parsePreset(file ? JSON.stringify(file) : SAVED, name).preset);
  expect(Object.keys(now)).toEqual(Object.keys(poses));
  for (const run of Object.keys(poses)) expectNear(now[run].flat(), poses[run].flat(), 1e-8);
});
