import { stat } from "node:fs/promises";
import type { Command } from "commander";
import { writeAtomically } from "../../electron/node/atomic-save";
import { jobs } from "../../sim-worker/jobs";
import { loadPreset } from "../load-preset";
import { printJson, printLines, publicFinding } from "../print";
import { UsageError } from "../usage-error";

/** By identity and not by name, because a link or another spelling can lead to the same file. */
async function isSameFile(...paths: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(
    paths.map((path) => stat(path, { bigint: true }).catch(() => null)),
  );
  return a !== null && b !== null && a.dev === b.dev && a.ino === b.ino;
}

async function report(file: string, { out, json }: { out: string; json?: boolean }): Promise<void> {
  const preset = await loadPreset(file);
  if (await isSameFile(file, out)) {
    throw new UsageError(`--out ${out} is the preset itself. Give the report another name.`);
  }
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
    .option("--json", "print the verdict and the findings as JSON")
    .action(report);
}
