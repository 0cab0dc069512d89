import type { Preset } from "../../presets/schema/preset";
import type { HostFile } from "../host/host";

/** A list this long, such as a dense rail's points, is not worth writing again at every edit. */
const LONG_LIST = 500;

export interface Work {
  preset: Preset;
  file: HostFile | null;
}

/** What JSON cannot hold, or holds slowly, by name. None is ever changed, so each is stored once. */
export type Parts = Map<string, object>;

const names = new WeakMap<object, string>();

/** A file's handle is a part that the work can do without: Save then asks where to write. */
const HANDLE = "handle";

export function isEssential(name: string): boolean {
  return !name.startsWith(HANDLE);
}

/** Work as a short text that names its parts. */
export function splitWork(work: Work | null): { text: string; parts: Parts } {
  const parts: Parts = new Map();
  const text = JSON.stringify(work, (key, value: unknown) => {
    const isLong = ArrayBuffer.isView(value) || (Array.isArray(value) && value.length >= LONG_LIST);
    if (!isLong && !(key === HANDLE && value)) return value;
    const part = value as object;
    const name = names.get(part) ?? `${key}-${crypto.randomUUID()}`;
    names.set(part, name);
    parts.set(name, part);
    return { $part: name };
  });
  return { text, parts };
}

export function joinWork(text: string, parts: Parts): Work | null {
  return JSON.parse(text, (_, value) => {
    const name: string | undefined = value?.$part;
    if (name === undefined) return value;
    if (isEssential(name) && !parts.has(name)) throw new Error("A part of the copy is missing.");
    return parts.get(name);
  });
}
