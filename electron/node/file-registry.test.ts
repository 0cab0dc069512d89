import { expect, test } from "vitest";
import { FileRegistry } from "./file-registry";

test("each path has one id of its own, which leads back to it", () => {
  const registry = new FileRegistry();
  const { id } = registry.register("/a.json");
  expect(registry.register("/b.json").id).not.toBe(id);
  expect(registry.register("/a.json").id).toBe(id);
  expect(registry.pathOf(id)).toBe("/a.json");
});

test("neither a path nor another registry's id is an id", () => {
  const registry = new FileRegistry();
  registry.register("/a.json");
  expect(registry.pathOf("/a.json")).toBeUndefined();
  expect(registry.pathOf(new FileRegistry().register("/a.json").id)).toBeUndefined();
});
