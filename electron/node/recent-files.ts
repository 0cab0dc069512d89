import { EventEmitter } from "node:events";
import { isAbsolute } from "node:path";
import type { KnownFile } from "./file-registry";
import { isRecord } from "./is-record";
import { readState, writeState } from "./state-file";

const MAX_RECENT_FILES = 10;

/** Newest first. Ids are stored too, so that a recovery copy finds its file after a restart. */
export class RecentFiles extends EventEmitter<{ change: [] }> {
  readonly #statePath: string;
  #files: readonly KnownFile[];

  constructor(statePath: string) {
    super();
    this.#statePath = statePath;
    const stored = readState(statePath);
    this.#files = Array.isArray(stored) ? stored.filter(isKnownFile) : [];
  }

  get files(): readonly KnownFile[] {
    return this.#files;
  }

  add(file: KnownFile): void {
    this.#store([file, ...this.#without(file.path)].slice(0, MAX_RECENT_FILES));
  }

  remove(path: string): void {
    this.#store(this.#without(path));
  }

  clear(): void {
    this.#store([]);
  }

  #without(path: string): KnownFile[] {
    return this.#files.filter((file) => file.path !== path);
  }

  #store(files: KnownFile[]): void {
    this.#files = files;
    writeState(this.#statePath, files);
    this.emit("change");
  }
}

function isKnownFile(value: unknown): value is KnownFile {
  if (!isRecord(value)) return false;
  return typeof value.id === "string" && typeof value.path === "string" && isAbsolute(value.path);
}
