import { fstatSync, writeFileSync } from "node:fs";
import { CommanderError } from "commander";
import { errorCode, FileError, systemReason, toFileError } from "../electron/node/file-error";
import { InputError } from "../common/input-error";
import { asText } from "./print";

/** Not 1, which is a verdict on the preset. */
const FAILED = 2;

/** `undefined` for a fault in Camfeel itself, whose stack trace is worth having. */
function explain(error: unknown): string | undefined {
  if (error instanceof InputError || error instanceof FileError) return error.message;
  if (!(error instanceof Error && "syscall" in error)) return undefined;
  if (error.syscall === "uv_cwd") return "The current folder no longer exists. Change to another.";
  const subject = "path" in error ? `use ${error.path}` : "continue";
  return `Cannot ${subject}: ${systemReason(error)}.`;
}

/** Says in one sentence why the command failed, and sets its exit status. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) process.exitCode = FAILED;
    return;
  }
  const message = explain(error);
  if (message === undefined) throw error;
  console.error(asText(message));
  process.exitCode = FAILED;
}

/** Makes output that cannot be written, as on a full disk, a failure like any other. */
export function watchOutput(): void {
  const { stdout, stderr } = process;
  // Node's own stream for a file ignores a write that only partly fitted.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Buffer, _, done) => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
  stdout.on("error", (error) => {
    // A reader such as `head` may close the pipe early, which is no fault.
    if (errorCode(error) !== "EPIPE") reportFailure(toFileError("write", "the output", error));
    process.exit();
  });
  // There is nowhere left to report this, and the exit status still tells how the command went.
  stderr.on("error", () => undefined);
}
