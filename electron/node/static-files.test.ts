import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readStaticFile } from "./static-files";
import { tempFolder } from "./temp-folder.test-support";

function builtRoot() {
  const folder = tempFolder({
    "page/index.html": "home",
    "page/.hidden": "private",
    "page/assets/a worker.js": "worker",
    "page/assets/inter.woff2": "font",
    "page-notes/notes.txt": "private",
  });
  return join(folder, "page");
}

test.each([
  ["/", "home", "text/html; charset=utf-8"],
  ["/assets/a%20worker.js", "worker", "text/javascript; charset=utf-8"],
  ["/assets/inter.woff2", "font", "font/woff2"],
])("%s is served with its type", async (path, text, contentType) => {
  const file = await readStaticFile(builtRoot(), path);
  expect([Buffer.from(file.bytes).toString(), file.contentType]).toEqual([text, contentType]);
});

test.each([
  "/../page-notes/notes.txt",
  "/%2e%2e/page-notes/notes.txt",
  "/assets/..%2f..%2fpage-notes%2fnotes.txt",
  "/assets%5c..%5c..%5cpage-notes%5cnotes.txt",
  "/.hidden",
  "/assets",
  "/missing.js",
  "/index.html%00",
  "/%E0%A4%A",
  "*",
])("%s names no built file", async (path) => {
  expect(await readStaticFile(builtRoot(), path)).toBeNull();
});

test("a link that leads out of the root is not followed, but a linked root is served", async () => {
  const root = builtRoot();
  symlinkSync(`${root}-notes`, join(root, "notes"), "junction");
  symlinkSync(root, `${root}-link`, "junction");
  expect(await readStaticFile(root, "/notes/notes.txt")).toBeNull();
  expect(await readStaticFile(`${root}-link`, "/")).not.toBeNull();
});
