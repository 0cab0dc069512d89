import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inspectFile } from "../cli/import";

/** A folder of real files, with an expected.json that says what `inspect` must report of each. */
const folder = process.env.CAMFEEL_SAMPLES;
if (!folder) console.log("Skipping the tests of real files: CAMFEEL_SAMPLES names no folder.");

const expected = folder
  ? JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"))
  : { none: {} };

/** The figures are given to four decimals. */
const near = (figures) =>
  expect.objectContaining(
    Object.fromEntries(
      Object.entries(figures).map(([key, value]) => [
        key,
        typeof value === "number" ? expect.closeTo(value, 3.9) : value,
      ]),
    ),
  );

describe.skipIf(!folder)("a real file", () => {
  test.each(Object.keys(expected))("%s is read as an independent script reads it", async (name) => {
    const { kind, first, some = [] } = expected[name];
    const report = await inspectFile(join(folder, name), {});
    expect(report.kind).toBe(kind);
    if (first) expect(report.items[0]).toEqual(near(first));
    for (const figures of some) expect(report.items).toContainEqual(near(figures));
  });
});
