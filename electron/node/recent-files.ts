import { EventEmitter } from "node:events";
import { isAbsolute } from "node:path";
import { z } from "zod";
import type { KnownFile } from "./file-registry";
import { readState, writeState } from "./state-file";

const MAX_RECENT_FILES = 10;
const KNOWN_FILE = z.object({ id: z.string(), path: z.string().refine(isAbsolute) });

/** Newest first. Ids are stored too, so that a recovery copy finds its file after a restart. */
export class RecentFiles extends EventEmitter<{ change: [] }> {
  files: readonly KnownFile[];

  constructor(private readonly statePath: string) {
    super();
    const stored = z.array(z.unknown()).catch([]).parse(readState(statePath));
    this.files = stored.flatMap((file) => KNOWN_FILE.safeParse(file).data ?? []);
  }

  add(file: KnownFile): void {
    this.store([file, ...this.without(file.path)].slice(0, MAX_RECENT_FILES));
  }

  remove(path: string): void {
    this.store(this.without(path));
  }

  clear(): void {
    this.store([]);
  }

  private without(path: string): KnownFile[] {
    return this.files.filter((file) => file.path !== path);
  }

  private store(files: KnownFile[]): void {
    this.files = files;
    writeState(this.statePath, files);
    this.emit("change");
  }
}
