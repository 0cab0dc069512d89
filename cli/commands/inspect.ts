import type { Command } from "commander";
import { importFlag, type ImportOptions } from "../../sim-worker/import/options";
import { describeItem } from "../../sim-worker/import/describe-item";
import { addImportOptions, inspectFile } from "../import";
import { printJson, printLines, table } from "../print";

async function inspect(file: string, options: ImportOptions & { json?: boolean }): Promise<void> {
  const {
    kind,
    format,
    items,
    chosen,
    assumptions,
    notes: remarks,
    problem,
  } = await inspectFile(file, options);
  const notes = problem ? [...remarks, problem] : remarks;
  if (options.json) return printJson({ kind, format, items, assumptions, notes });
  const assumed = assumptions.map(({ option, value, reason }) => [
    `${importFlag(option)} ${value}`,
    reason,
  ]);
  return printLines([
    `${file}: ${format}`,
    "",
    ...table(
      items.map((item, index) => [
        `${index === chosen ? "*" : " "} ${index + 1}`,
        item.name,
        describeItem(item),
      ]),
    ),
    ...(assumed.length > 0 ? ["", "Assumed:", ...table(assumed)] : []),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ]);
}

export function addInspect(program: Command): void {
  const command = program
    .command("inspect")
    .description(
      "say what a motion log, animation, frame capture or scene holds, and what was assumed",
    )
    .argument("<file>", "the file, which is known by its content")
    .option("--json", "print the result as JSON")
    .action(inspect);
  addImportOptions(command);
}
