// The shell's own memory between runs. Losing it is never a reason to stop, so nothing here throws.
// Both calls are synchronous, because the last write happens as the app exits.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** `undefined` when the file is missing or is not JSON. */
export function readState(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

export function writeState(path: string, state: unknown): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.tmp`, JSON.stringify(state));
    renameSync(`${path}.tmp`, path);
  } catch (error) {
    console.warn(`Cannot write ${path}: ${String(error)}`);
  }
}
