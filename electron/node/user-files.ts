import { basename } from "node:path";
import { MAX_FILE_BYTES } from "../../common/limits";
import type { FileRef, FolderFile, FolderReport, OpenedFile, Outcome } from "../bridge";
import { writeAtomically } from "./atomic-save";
import { writeExportFolder } from "./export-folder";
import { errorCode, FileError } from "./file-error";
import { FileRegistry, type KnownFile } from "./file-registry";
import { readUserFile } from "./read-user-file";
import type { RecentFiles } from "./recent-files";

/** Opens and saves for the page. Every `path` given to it must be one that the user chose. */
export class UserFiles {
  /** Settles when the writes now under way have ended. `undefined` if there are none. */
  writing: Promise<unknown> | undefined;
  private readonly registry: FileRegistry;
  private readonly folders = new FileRegistry();

  constructor(private readonly recentFiles: RecentFiles) {
    this.registry = new FileRegistry(recentFiles.files);
  }

  recent(): FileRef[] {
    return this.recentFiles.files.map(toFileRef);
  }

  async open(path: string): Promise<Outcome<OpenedFile>> {
    try {
      const bytes = await readUserFile(path);
      return success({ ...this.remember(path), bytes });
    } catch (error) {
      const missing = error instanceof FileError && errorCode(error.cause) === "ENOENT";
      if (missing) this.recentFiles.remove(path);
      return failure(error);
    }
  }

  async reopen(id: string): Promise<Outcome<OpenedFile>> {
    const path = this.registry.pathOf(id);
    if (path !== undefined) return this.open(path);
    return { ok: false, message: "Camfeel no longer knows where that file is. Use Open." };
  }

  async save(id: string, text: string): Promise<Outcome<FileRef>> {
    const path = this.registry.pathOf(id);
    if (path !== undefined) return this.saveAs(path, text);
    return { ok: false, message: "Camfeel no longer knows where this file is. Use Save As." };
  }

  async saveAs(path: string, text: string): Promise<Outcome<FileRef>> {
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) {
      return failure(new FileError("write", path, "it would be too large to open again"));
    }
    const written = this.inTurn(() => writeAtomically(path, text));
    return written.then(() => success(this.remember(path)), failure);
  }

  export(path: string, bytes: Uint8Array): Promise<Outcome<FileRef>> {
    const written = this.inTurn(() => writeAtomically(path, bytes));
    return written.then(() => success(toFileRef(this.registry.register(path))), failure);
  }

  allowFolder(path: string): Outcome<FileRef> {
    return success(toFileRef(this.folders.register(path)));
  }

  async exportFolder(
    id: string,
    files: FolderFile[],
    overwrite: boolean,
  ): Promise<Outcome<FolderReport>> {
    const path = this.folders.pathOf(id);
    if (path === undefined) return { ok: false, message: "Choose the folder again." };
    return this.inTurn(() => writeExportFolder(path, files, overwrite)).then(success, failure);
  }

  /** One at a time, so that a slow save cannot land on top of a later one. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const write = (this.writing ?? Promise.resolve()).then(task);
    const release = (): void => {
      if (this.writing === ended) this.writing = undefined;
    };
    const ended = write.then(release, release);
    this.writing = ended;
    return write;
  }

  private remember(path: string): FileRef {
    const file = this.registry.register(path);
    this.recentFiles.add(file);
    return toFileRef(file);
  }
}

function toFileRef({ id, path }: KnownFile): FileRef {
  return { id, name: basename(path), path };
}

function success<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

function failure(error: unknown): Outcome<never> {
  if (error instanceof FileError) return { ok: false, message: error.message };
  throw error;
}
