#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command, CommanderError } from "commander";
import { FileError } from "../electron/node/file-error";
import { description, version } from "../package.json";
import { InputError } from "../presets/input-error";
import { addCheck } from "./commands/check";
import { addExport } from "./commands/export";
import { addInspect } from "./commands/inspect";
import { addOpen } from "./commands/open";
import { addPrecision } from "./commands/precision";
import { addRail } from "./commands/rail";
import { addReport } from "./commands/report";
import { addSimulate } from "./commands/simulate";
import { addMatch } from "./commands/match";
import { addTune } from "./commands/tune";
import { asText } from "./print";
import { UsageError } from "./usage-error";

const BAD_INPUT = 2;

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const program = new Command("camfeel")
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .helpCommand(true)
  .exitOverride();
addSimulate(program);
addCheck(program);
addTune(program);
addMatch(program);
addExport(program);
addReport(program);
addInspect(program);
addRail(program);
addPrecision(program);
// Built, this file is out/main/cli.js.
addOpen(program, fileURLToPath(new URL(/* @vite-ignore */ "../..", import.meta.url)));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    return;
  }
  if (!(error instanceof InputError || error instanceof FileError || error instanceof UsageError)) {
    throw error;
  }
  console.error(asText(error.message));
  process.exitCode = BAD_INPUT;
});
