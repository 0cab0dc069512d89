import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { RecentFiles } from "./recent-files";
import { tempFolder } from "./temp-folder.test-support";

const file = (id) => ({ id, path: `/presets/${id}.json` });
const ids = (recent) => recent.files.map(({ id }) => id).join("");

test("the ten newest are kept across a restart, newest first and each once", () => {
  const path = join(tempFolder(), "new-folder", "recent.json");
  const recent = new RecentFiles(path);
  for (const id of "abcdefghijkle") recent.add(file(id));
  expect(ids(new RecentFiles(path))).toBe("elkjihgfdc");
});

test.each(["", "{", "null", '{"id":"a"}'])("a state file holding %j gives no files", (text) => {
  expect(new RecentFiles(join(tempFolder({ state: text }), "state")).files).toEqual([]);
});

test("damaged entries are dropped and the rest kept", () => {
  const state = JSON.stringify([null, { id: 1, path: "/a" }, { id: "b", path: "b" }, file("c")]);
  expect(ids(new RecentFiles(join(tempFolder({ state }), "state")))).toBe("c");
});

test("a list that cannot be stored still works, with a warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const recent = new RecentFiles(join(tempFolder({ blocker: "" }), "blocker", "state"));
  recent.add(file("a"));
  expect(ids(recent)).toBe("a");
  expect(warn).toHaveBeenCalledOnce();
});
