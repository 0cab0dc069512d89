import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The built command. Tests and benchmarks run from the project's root. */
export const CLI = resolve("out/main/cli.js");

export function camfeel(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });
}

export async function startServer(...args) {
  const child = spawn(process.execPath, [CLI, "serve", "--port", "0", ...args]);
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), stop: () => child.kill() };
}

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), "camfeel-"));
  return {
    path,
    remove: () => rmSync(path, { recursive: true, force: true }),
    /** An object is written as a version 1 preset. */
    write(name, content) {
      const isRaw = typeof content === "string" || Buffer.isBuffer(content);
      writeFileSync(join(path, name), isRaw ? content : JSON.stringify({ version: 1, ...content }));
      return join(path, name);
    },
  };
}
