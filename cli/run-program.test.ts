import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../electron/node/temp-folder.test-support";
import { runProgram } from "./run-program";

const FOREVER = "setInterval(() => {}, 1000)";
const runScript = (script, options) => runProgram(process.execPath, ["-e", script], options);

test("an uncaught error is reported by its message, not by its stack", async () => {
  expect(await runScript("JSON.parse('')")).toEqual({
    kind: "failed",
    reason: "status 1: SyntaxError: Unexpected end of JSON input",
  });
});

test("a program that is not there is a failure, not an exception", async () => {
  const ending = await runProgram(join(tempFolder(), "missing"), []);
  expect(ending).toEqual({ kind: "failed", reason: "it cannot be run: ENOENT" });
});

test("a program that never ends is stopped at its time limit", async () => {
  expect(await runScript(FOREVER, { timeout: 1 })).toEqual({ kind: "timed-out" });
});

test("a signal to this command ends the program, and is then no longer caught", async () => {
  const before = process.listeners("SIGTERM");
  const ending = runScript(FOREVER);
  process.listeners("SIGTERM").at(-1)("SIGTERM");
  expect(await ending).toEqual({ kind: "interrupted" });
  expect(process.listeners("SIGTERM")).toEqual(before);
});
