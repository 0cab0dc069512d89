import { expect, test } from "vitest";
import { safeFileName } from "./safe-file-name";

test.each([
  ["Caméra 2.5D.json", "Caméra 2.5D.json"],
  ["../up/a.json", "-up-a.json"],
  ["C:\\a\nb?.csv", "C--a-b-.csv"],
  ["", "Untitled"],
  [`${"🎥".repeat(300)}.png`, `${"🎥".repeat(60)}.png`],
])("suggestion %# becomes a plain name that keeps its extension", (suggestion, name) => {
  expect(safeFileName(suggestion)).toBe(name);
});
