import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import * as fs from "node:fs/promises";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { writeAtomically } from "./atomic-save";
import { tempFolder } from "./temp-folder.test-support";

vi.mock("node:fs/promises", { spy: true });
const realFs = await vi.importActual("node:fs/promises");
afterEach(() => vi.resetAllMocks());

const systemError = (code) => Object.assign(new Error(code), { code });

/** Lets `change` alter the next file that is opened. */
function onNextOpen(change) {
  vi.mocked(fs.open).mockImplementationOnce(async (...args) => {
    const file = await realFs.open(...args);
    change(file);
    return file;
  });
}

test("a save replaces the content and leaves no other file", async () => {
  const folder = tempFolder({ "a.json": "a much longer old text" });
  await writeAtomically(join(folder, "a.json"), "né");
  expect(readFileSync(join(folder, "a.json"), "utf8")).toBe("né");
  expect(readdirSync(folder)).toEqual(["a.json"]);
});

test("bytes are written as they are to a new file", async () => {
  const path = join(tempFolder(), "a.png");
  await writeAtomically(path, Uint8Array.of(0x89, 0, 0xff));
  expect([...readFileSync(path)]).toEqual([0x89, 0, 0xff]);
});

test("the new content is flushed while the old file is still in place", async () => {
  const path = join(tempFolder({ "a.json": "old" }), "a.json");
  const seen = [];
  onNextOpen((file) => {
    file.sync = async () => seen.push((await file.stat()).size, readFileSync(path, "utf8"));
  });
  await writeAtomically(path, "newer");
  expect(seen).toEqual([5, "old"]);
});

test("a disk that fills up midway leaves the old file whole and nothing else", async () => {
  const folder = tempFolder({ "a.json": "old" });
  onNextOpen((file) => {
    file.writeFile = async () => {
      await file.write("ne");
      throw systemError("ENOSPC");
    };
  });
  await expect(writeAtomically(join(folder, "a.json"), "new")).rejects.toThrow("the disk is full");
  expect(readFileSync(join(folder, "a.json"), "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["a.json"]);
});

test("a failed rename leaves the old file whole and nothing else", async () => {
  const folder = tempFolder({ "a.json": "old" });
  vi.mocked(fs.rename).mockRejectedValue(systemError("EBUSY"));
  await expect(writeAtomically(join(folder, "a.json"), "new")).rejects.toThrow("another program");
  expect(readFileSync(join(folder, "a.json"), "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["a.json"]);
});

test("a read-only file is not replaced", async () => {
  const path = join(tempFolder({ "a.json": "old" }), "a.json");
  chmodSync(path, 0o444);
  // No file mode stops root.
  if (process.getuid?.() === 0) vi.mocked(fs.access).mockRejectedValue(systemError("EACCES"));
  await expect(writeAtomically(path, "new")).rejects.toThrow("it is read-only");
  expect(readFileSync(path, "utf8")).toBe("old");
});

test("a missing folder, and a folder in the file's place, are each named", async () => {
  const folder = tempFolder();
  const path = join(folder, "gone", "a.json");
  await expect(writeAtomically(path, "")).rejects.toThrow(`${path}: its folder does not exist.`);
  await expect(writeAtomically(folder, "")).rejects.toThrow(`${folder}: it is a folder.`);
});

describe.skipIf(process.platform === "win32")("with POSIX modes and links", () => {
  test.each([0o600, 0o666])("mode %d is kept, whatever the umask", async (mode) => {
    const path = join(tempFolder({ "a.json": "old" }), "a.json");
    chmodSync(path, mode);
    await writeAtomically(path, "new");
    expect(statSync(path).mode & 0o777).toBe(mode);
  });

  test.each(["real/a.json", "real/new.json"])("a link to %s stays a link", async (target) => {
    const folder = tempFolder({ "real/a.json": "old" });
    symlinkSync(target, join(folder, "link.json"));
    await writeAtomically(join(folder, "link.json"), "new");
    expect(lstatSync(join(folder, "link.json")).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, target), "utf8")).toBe("new");
  });

  test("a loop of links is refused", async () => {
    const path = join(tempFolder(), "loop");
    symlinkSync("loop", path);
    await expect(writeAtomically(path, "")).rejects.toThrow("form a loop");
  });

  test("a name of the greatest length can be saved", async () => {
    const path = join(tempFolder(), "n".repeat(255));
    await writeAtomically(path, "new");
    expect(readFileSync(path, "utf8")).toBe("new");
  });
});
