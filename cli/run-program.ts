import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { errorCode } from "../electron/node/file-error";

export type Ending =
  | { kind: "succeeded" }
  /** The user ended this command, and the program with it. */
  | { kind: "interrupted" }
  | { kind: "timed-out" }
  /** `reason` is one line. */
  | { kind: "failed"; reason: string };

const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Characters kept from the end of the program's stderr, and shown from its telling line. */
const KEPT_OUTPUT = 16_384;
const MAX_COMPLAINT = 240;

/** Milliseconds to wait for a program's last words. Its children may hold stderr open for good. */
const DRAIN_TIME = 1000;

/** Runs a program to its end, with no shell, keeping its output from the terminal. */
export async function runProgram(
  command: string,
  args: string[],
  options: Pick<SpawnOptions, "env" | "timeout"> = {},
): Promise<Ending> {
  let interrupted = false;
  let forward: ((signal: NodeJS.Signals) => void) | undefined;
  try {
    const child = spawn(command, args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
    forward = (signal) => {
      interrupted = true;
      child.kill(signal);
    };
    for (const signal of FORWARDED_SIGNALS) process.on(signal, forward);

    let output = "";
    child.stderr.setEncoding("utf8");
    child.stderr.on("data", (text: string) => (output = (output + text).slice(-KEPT_OUTPUT)));
    const drained = new Promise((done) => child.stderr.once("close", done));

    await once(child, "exit");
    await Promise.race([drained, delay(DRAIN_TIME, undefined, { ref: false })]);
    child.stderr.destroy();

    if (interrupted) return { kind: "interrupted" };
    if (child.killed) return { kind: "timed-out" };
    if (child.exitCode === 0) return { kind: "succeeded" };
    const ending = child.signalCode ?? `status ${child.exitCode}`;
    return { kind: "failed", reason: [ending, complaint(output)].filter(Boolean).join(": ") };
  } catch (error) {
    return { kind: "failed", reason: `it cannot be run: ${errorCode(error) ?? String(error)}` };
  } finally {
    if (forward) for (const signal of FORWARDED_SIGNALS) process.off(signal, forward);
  }
}

/** The line of `output` that is likeliest to say what went wrong. */
function complaint(output: string): string {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const line =
    lines.find((text) => text.includes("FATAL")) ??
    lines.find((text) => /^\w*Error\b.*:/.test(text)) ??
    lines.findLast((text) => /error/i.test(text)) ??
    lines.at(-1) ??
    "";
  // Chromium starts each line with a time and a source file in brackets.
  return line.replace(/^\[[^\]]*\]\s*/, "").slice(0, MAX_COMPLAINT);
}
