import { execFileSync } from "node:child_process";
import { truncateSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { MAX_FILE_BYTES } from "../../common/limits";
import { FileError } from "./file-error";
import { readUserFile } from "./read-user-file";
import { tempFolder } from "./temp-folder.test-support";

vi.mock("node:fs/promises", { spy: true });

test("bytes come back unchanged, in a buffer that holds nothing else", async () => {
  const path = join(tempFolder(), "utf16.json");
  writeFileSync(path, Uint8Array.of(0xff, 0xfe, 0x7b, 0));
  const bytes = await readUserFile(path);
  expect(bytes).toEqual(Uint8Array.of(0xff, 0xfe, 0x7b, 0));
  expect(bytes.buffer.byteLength).toBe(4);
});

test("an empty file gives no bytes", async () => {
  expect(await readUserFile(join(tempFolder({ empty: "" }), "empty"))).toHaveLength(0);
});

test("a missing file is a FileError that names it", async () => {
  const path = join(tempFolder(), "gone.json");
  const error = await readUserFile(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(FileError);
  expect(error.message).toBe(`Cannot read ${path}: there is no such file.`);
});

test("a folder is called a folder", async () => {
  const folder = tempFolder();
  await expect(readUserFile(folder)).rejects.toThrow(`Cannot read ${folder}: it is a folder.`);
});

test("a refusal by the system is put as a lack of permission", async () => {
  // Injected, because no file mode stops root.
  vi.mocked(open).mockRejectedValueOnce(Object.assign(new Error("open"), { code: "EACCES" }));
  await expect(readUserFile("a.json")).rejects.toThrow("a.json: you do not have permission.");
});

test("a file at the size limit is read, and one a byte longer is refused", async () => {
  const path = join(tempFolder({ big: "" }), "big");
  truncateSync(path, MAX_FILE_BYTES);
  expect((await readUserFile(path)).length).toBe(MAX_FILE_BYTES);
  truncateSync(path, MAX_FILE_BYTES + 1);
  await expect(readUserFile(path)).rejects.toThrow("it is too large (the limit is 256 MiB)");
});

test.skipIf(process.platform === "win32")("a named pipe is refused, not waited on", async () => {
  const path = join(tempFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  await expect(readUserFile(path)).rejects.toThrow("it is not a regular file");
});
