#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { description, version } from "../package.json";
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
import { reportFailure, watchOutput } from "./failure";

watchOutput();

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

program.parseAsync().catch(reportFailure);
