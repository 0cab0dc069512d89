import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isExportPath, writeExportFolder } from "./export-folder";
import { tempFolder } from "./temp-folder.test-support";

const filesOf = (tweak, release) => [
  { path: "preset.json", text: `{ "format": "camfeel-export", "k": ${tweak} }`, kind: "data" },
  { path: "Core/Rig.cs", text: `rig\nrelease ${release}\n`, kind: "source" },
  { path: "Adapter.cs", text: `adapter\nrelease ${release}\n`, kind: "source" },
];

test("exporting again writes only what changed", async () => {
  const folder = join(tempFolder({}), "new", "folder");
  expect((await writeExportFolder(folder, filesOf(1, 1), false)).written).toHaveLength(3);
  expect(await writeExportFolder(folder, filesOf(2, 1), false)).toEqual({
    written: ["preset.json"],
    kept: [],
  });
});

test("a newer runtime replaces an untouched file, whatever its line ends, and keeps an edited one", async () => {
  const folder = tempFolder({});
  await writeExportFolder(folder, filesOf(1, 1), false);
  writeFileSync(join(folder, "Core/Rig.cs"), "\ufeffrig\r\nrelease 1\r\n");
  writeFileSync(join(folder, "Adapter.cs"), "mine");
  expect(await writeExportFolder(folder, filesOf(1, 2), false)).toEqual({
    written: ["Core/Rig.cs"],
    kept: ["Adapter.cs"],
  });
  expect((await writeExportFolder(folder, filesOf(1, 2), false)).kept).toEqual(["Adapter.cs"]);
  expect(readFileSync(join(folder, "Adapter.cs"), "utf8")).toBe("mine");
  expect(await writeExportFolder(folder, filesOf(1, 2), true)).toEqual({
    written: ["Adapter.cs"],
    kept: [],
  });
});

test("a designer's own preset.json is never written over, and nothing else is written then", async () => {
  const folder = tempFolder({ "preset.json": '{ "version": 1 }' });
  await expect(writeExportFolder(folder, filesOf(1, 1), true)).rejects.toThrow(
    /not from an earlier export/,
  );
  expect(() => readFileSync(join(folder, "Adapter.cs"))).toThrow(/ENOENT/);
});

test.each(["../a.cs", "/a.cs", "a/../b.cs", "a\\b.cs", ".git/config.json", "C:a.cs", "run.sh"])(
  "%s is no path of an export",
  (path) => expect(isExportPath(path)).toBe(false),
);
