import { expect, test } from "vitest";
import { ENGINES } from "../common/engines";
import { parsePreset } from "../presets/parse";
import { serializePreset } from "../presets/serialize";
import { joinWork, splitWork } from "../renderer/state/recovery-text";
import { jobs } from "../sim-worker/protocol/jobs";

const { preset } = parsePreset(
  `// Hush: top
  {"version": 1, "follow": {"stiffness": 50 /* Hush: </pre><script> */},
   "rail": {"points": [{"position": [0, 0, 0]}, // Hush: point
     {"position": [9, 0, 0]}]},
   "extensions": {"handle": 1, /* Hush: odd keys */ "$part": 2}}`,
  "a.json",
);

test("comments come through a worker's message and a recovery copy", () => {
  const { text, parts } = splitWork({ preset: structuredClone(preset), file: null });
  const saved = serializePreset(joinWork(text, parts).preset);
  expect(saved).toBe(serializePreset(preset));
  expect(saved.match(/Hush/g)).toHaveLength(4);
});

test.each(ENGINES)("comments change nothing in an export for %s", (engine) => {
  expect(jobs.engineExport({ preset, engine }).files).toEqual(
    jobs.engineExport({ preset: { ...preset, comments: undefined }, engine }).files,
  );
});

test("a comment is text in a report", async () => {
  const { html } = await jobs.report({ preset });
  expect(html).toContain("Hush: &#60;/pre&#62;&#60;script&#62;");
});
