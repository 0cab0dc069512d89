import type { Command } from "commander";
import { jobs } from "../../sim-worker/protocol/jobs";
import { loadPreset } from "../load-preset";
import { findingLines, printJson, printLines, publicFinding } from "../print";

async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const findings = jobs.check({ preset: await loadPreset(file) });
  if (findings.some(({ severity }) => severity === "error")) process.exitCode = 1;
  await (json
    ? printJson({ findings: findings.map(publicFinding) })
    : printLines(findingLines(findings)));
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description(
      "check the goals, the rail, and every scenario at 30, 60 and 144 fps; exit 1 on an error",
    )
    .argument("<file>", "a preset")
    .option("--json", "print the findings as JSON")
    .action(check);
}
