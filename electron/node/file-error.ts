/** A file could not be read or written. The message is a sentence for the user. */
export class FileError extends Error {
  override name = "FileError";

  constructor(action: FileAction, path: string, reason: string, options?: ErrorOptions) {
    super(`Cannot ${action} ${path}: ${reason}.`, options);
  }
}

export type FileAction = "read" | "write";

const REASONS: Partial<Record<string, string>> = {
  EACCES: "you do not have permission",
  EBUSY: "another program is using it",
  EDQUOT: "your disk quota is used up",
  EFBIG: "it would be larger than this disk or account allows",
  EIO: "the disk or device failed",
  EISDIR: "it is a folder",
  ELOOP: "its symbolic links form a loop",
  EMFILE: "too many files are open",
  ENAMETOOLONG: "its name is too long",
  ENOENT: "there is no such file",
  ENOSPC: "the disk is full",
  ENOTDIR: "part of its path is not a folder",
  EPERM: "you do not have permission",
  EROFS: "the disk is read-only",
};

/** The system's name for a failure, such as `ENOENT`. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** Puts a failed system call into plain words. */
export function systemReason(error: unknown): string {
  const code = errorCode(error);
  return REASONS[code ?? ""] ?? `the system reported ${code ?? error}`;
}

export function toFileError(action: FileAction, path: string, cause: unknown): FileError {
  if (cause instanceof FileError) return cause;
  const hasNoFolder = action === "write" && errorCode(cause) === "ENOENT";
  const reason = hasNoFolder ? "its folder does not exist" : systemReason(cause);
  return new FileError(action, path, reason, { cause });
}

/** Refuses folders, and pipes and devices, which could block or never end. */
export function requireRegularFile(
  action: FileAction,
  path: string,
  stats: { isFile(): boolean; isDirectory(): boolean },
): void {
  if (stats.isFile()) return;
  const reason = stats.isDirectory() ? "it is a folder" : "it is not a regular file";
  throw new FileError(action, path, reason);
}
