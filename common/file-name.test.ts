import { expect, test } from "vitest";
import { plainFileName } from "./file-name";

test.each([
  ["Caméra 2.5D.json", "Caméra 2.5D.json"],
  ["../up/a.json", "-up-a.json"],
  ["C:\\a\nb?.csv", "C--a-b-.csv"],
  ["", "preset"],
  ["..", "preset"],
  ["a. ", "a"],
  ["NUL.tar.gz", "NUL-preset.tar.gz"],
  ["console.json", "console.json"],
  [`${"🎥".repeat(300)}.png`, `${"🎥".repeat(50)}.png`],
])("suggestion %# becomes a plain name that keeps its extension", (suggestion, name) => {
  expect(plainFileName(suggestion)).toBe(name);
});
