import { expect, test } from "vitest";
import { createPreset } from "../../presets/schema/preset";
import { joinWork, splitWork } from "./recovery-text";

test("the user's own extensions come back, whatever their keys are", () => {
  const extensions = { handle: "left", mesh: { $part: "wheel" } };
  const work = { preset: createPreset({ extensions }), file: null };
  const { text, parts } = splitWork(work);
  expect(joinWork(text, structuredClone(parts))).toEqual(work);
});
