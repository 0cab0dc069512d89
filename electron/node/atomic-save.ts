import { randomBytes } from "node:crypto";
import type { Stats } from "node:fs";
import { access, constants, open, readlink, realpath, rename, rm, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, sep } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { errorCode, FileError, requireRegularFile, toFileError } from "./file-error";

const PERMISSION_BITS = 0o777;

/** Milliseconds between tries on Windows, where a virus scanner briefly locks a new file. */
const RENAME_RETRY_DELAYS = process.platform === "win32" ? [20, 100, 500] : [];

/**
 * Replaces the file at `path`, or the one it links to, with `data`. Whatever happens, the file
 * holds either all of its old content or all of the new.
 * @throws FileError
 */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  try {
    const old = await statIfPresent(path);
    if (old) {
      requireRegularFile("write", path, old);
      await requireWritable(path);
    }
    await replace(await followLinks(path), data, old);
  } catch (error) {
    throw toFileError("write", path, error);
  }
}

async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await stat(path);
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

/** A rename would replace a read-only file, which is how Perforce marks one not checked out. */
async function requireWritable(path: string): Promise<void> {
  try {
    await access(path, constants.W_OK);
  } catch (cause) {
    throw new FileError("write", path, "it is read-only", { cause });
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
async function followLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(() => undefined);
  if (link === undefined) return path;
  // Not tidied, since dropping a ".." can lead to another file than the system would find.
  return followLinks(isAbsolute(link) ? link : (await realpath(dirname(path))) + sep + link);
}

async function replace(target: string, data: string | Uint8Array, old?: Stats): Promise<void> {
  // Beside the target, because a rename is atomic only within one file system.
  const temporary = join(
    await realpath(dirname(target)),
    `.camfeel-${randomBytes(8).toString("hex")}.tmp`,
  );
  const file = await open(temporary, "wx", old && old.mode & PERMISSION_BITS);
  try {
    try {
      if (old) {
        // Either may be refused: by a FAT drive, or to a user who is not the owner.
        await file.chown(old.uid, old.gid).catch(() => undefined);
        await file.chmod(old.mode & PERMISSION_BITS).catch(() => undefined);
      }
      await file.writeFile(data);
      await file.sync();
    } finally {
      await file.close();
    }
    await renameWithRetries(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true }).catch(() => undefined);
    throw error;
  }
  // The save has happened by now, and Windows cannot flush a folder.
  await flushFolder(dirname(target)).catch(() => undefined);
}

async function renameWithRetries(from: string, to: string): Promise<void> {
  for (const milliseconds of RENAME_RETRY_DELAYS) {
    try {
      return await rename(from, to);
    } catch {
      await delay(milliseconds);
    }
  }
  await rename(from, to);
}

/** Makes the rename itself survive a power cut. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path, "r");
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
}
