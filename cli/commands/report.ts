import type { Command } from "commander";
import { writeAtomically } from "../../electron/node/atomic-save";
import { jobs } from "../../sim-worker/protocol/jobs";
import { loadPreset } from "../load-preset";
import { FORCE_HELP, refuseOverwrite } from "../overwrite";
import { printJson, printLines, publicFinding } from "../print";

interface ReportOptions {
  out: string;
  force?: boolean;
  json?: boolean;
}

async function report(file: string, { out, force, json }: ReportOptions): Promise<void> {
  const preset = await loadPreset(file);
  await refuseOverwrite([out], { kind: "report", inputs: [file], force });
  const { html, verdict, passed, findings } = await jobs.report({ preset });
  await writeAtomically(out, html);
  if (!passed) process.exitCode = 1;
  await (json
    ? printJson({ out, passed, findings: findings.map(publicFinding) })
    : printLines([`Wrote ${out}. ${verdict}.`]));
}

export function addReport(program: Command): void {
  program
    .command("report")
    .description("write the settings, plots and findings as one HTML file; exit 1 on an error")
    .argument("<file>", "a preset")
    .requiredOption("--out <file>", "the HTML file to write")
    .option("--force", FORCE_HELP)
    .option("--json", "print the verdict and the findings as JSON")
    .action(report);
}
