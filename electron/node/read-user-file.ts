import { constants, open } from "node:fs/promises";
import { MAX_FILE_BYTES } from "../../common/limits";
import { FileError, requireRegularFile, toFileError } from "./file-error";

const BYTES_PER_MIB = 1024 * 1024;

/**
 * The bytes of a regular file of at most `MAX_FILE_BYTES`, in a buffer of their own.
 * @throws FileError
 */
export async function readUserFile(path: string): Promise<Uint8Array> {
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer. Windows has no such flag.
    const file = await open(path, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    try {
      const stats = await file.stat();
      requireRegularFile("read", path, stats);
      if (stats.size > MAX_FILE_BYTES) {
        const reason = `it is too large (the limit is ${MAX_FILE_BYTES / BYTES_PER_MIB} MiB)`;
        throw new FileError("read", path, reason);
      }
      // Reading only the size just checked keeps the limit on a file that is still growing.
      const bytes = new Uint8Array(stats.size);
      for (let filled = 0; filled < bytes.length;) {
        const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, filled);
        if (bytesRead === 0) return bytes.slice(0, filled);
        filled += bytesRead;
      }
      return bytes;
    } finally {
      await file.close();
    }
  } catch (error) {
    throw toFileError("read", path, error);
  }
}
