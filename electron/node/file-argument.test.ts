import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { fileArgument } from "./file-argument";

const path = resolve("my chase.json");

test("the app's folder is not taken for the file, wherever the switches are", () => {
  expect(fileArgument(["electron", "--inspect=0", "."], true)).toBeUndefined();
  expect(fileArgument(["electron", "--inspect=0", ".", "my chase.json"], true)).toBe(path);
});

test("an installed app takes its first plain argument, as a path or a file URL", () => {
  expect(fileArgument(["camfeel", "-psn_0_1", "my chase.json"], false)).toBe(path);
  expect(fileArgument(["camfeel", pathToFileURL(path).href], false)).toBe(path);
});
