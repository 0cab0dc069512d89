import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { MAX_FILE_BYTES } from "../../common/limits";
import { writeAtomically } from "./atomic-save";
import { RecentFiles } from "./recent-files";
import { tempFolder } from "./temp-folder.test-support";
import { UserFiles } from "./user-files";

vi.mock("./atomic-save", { spy: true });

function setUp() {
  const folder = tempFolder({ "a.json": "old" });
  const restart = () => new UserFiles(new RecentFiles(join(folder, "recent")));
  return { folder, path: join(folder, "a.json"), files: restart(), restart };
}

test("a recent file's id still saves to it after a restart", async () => {
  const { path, files, restart } = setUp();
  const { value } = await files.open(path);
  expect(await restart().save(value.id, "new")).toEqual({
    ok: true,
    value: { id: value.id, name: "a.json", path },
  });
  expect(readFileSync(path, "utf8")).toBe("new");
});

test("a recent file that has gone is reported and leaves the list", async () => {
  const { path, files } = setUp();
  const { value } = await files.open(path);
  rmSync(path);
  expect((await files.reopen(value.id)).message).toContain("there is no such file");
  expect(files.recent()).toEqual([]);
});

test("a saved file becomes recent, and an export or a failed save does not", async () => {
  const { folder, files } = setUp();
  await files.saveAs(join(folder, "missing", "b.json"), "{}");
  await files.saveAs(join(folder, "c.json"), "{}");
  await files.export(join(folder, "d.csv"), Uint8Array.of(65));
  expect(files.recent().map(({ name }) => name)).toEqual(["c.json"]);
  expect(readFileSync(join(folder, "d.csv"), "utf8")).toBe("A");
});

test("a preset too large to open again does not replace the old one", async () => {
  const { path, files } = setUp();
  const outcome = await files.saveAs(path, "é".repeat(MAX_FILE_BYTES / 2 + 1));
  expect(outcome.message).toContain("too large");
  expect(readFileSync(path, "utf8")).toBe("old");
});

test("a second save does not start until the first has ended", async () => {
  const { path, files } = setUp();
  let finishFirst;
  vi.mocked(writeAtomically).mockClear();
  vi.mocked(writeAtomically).mockReturnValueOnce(new Promise((done) => (finishFirst = done)));
  const saves = [files.saveAs(path, "first"), files.saveAs(path, "second")];
  await new Promise(setImmediate);
  expect(writeAtomically).toHaveBeenCalledOnce();
  finishFirst();
  await Promise.all(saves);
  expect(readFileSync(path, "utf8")).toBe("second");
});
