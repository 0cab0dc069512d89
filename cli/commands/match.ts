import type { Command } from "commander";
import { writeAtomically } from "../../electron/node/atomic-save";
import { readUserFile } from "../../electron/node/read-user-file";
import type { ImportOptions } from "../../presets/import-options";
import { createPreset } from "../../presets/schema/preset";
import { serializePreset } from "../../presets/serialize";
import { jobs } from "../../sim-worker/jobs";
import { formatLength } from "../../sim-worker/units";
import { addImportOptions } from "../import";
import { printJson, printLines, table } from "../print";

type MatchOptions = ImportOptions & {
  target?: string;
  camera?: string;
  out?: string;
  json?: boolean;
};

async function match(
  log: string,
  cameraLog: string | undefined,
  options: MatchOptions,
): Promise<void> {
  const { target, camera, out, json } = options;
  const paths = cameraLog === undefined ? [log] : [log, cameraLog];
  const logs = await Promise.all(
    paths.map(async (fileName) => ({ bytes: await readUserFile(fileName), fileName, options })),
  );
  const { candidates, tracks, chosen, scenario, notes } = await jobs.match({
    logs,
    target,
    camera,
  });
  const [{ settings, offset }] = candidates;
  if (out)
    await writeAtomically(
      out,
      serializePreset(
        createPreset({ name: "Matched", ...settings, framing: { offset }, scenarios: [scenario] }),
      ),
    );
  const [targetName, cameraName] = chosen.map((index) => tracks[index]);
  if (json) {
    const fits = candidates.map((each) => ({
      ...each.settings,
      offset: each.offset,
      leftover: each.leftover,
      worst: each.worst,
    }));
    return printJson({ target: targetName, camera: cameraName, fits, notes });
  }
  const rows = candidates.map(({ name, summary, leftover, worst }) => [
    name,
    summary,
    formatLength(leftover),
    formatLength(worst),
  ]);
  return printLines([
    `"${cameraName}" following "${targetName}", the best fit first:`,
    ...table([["Law", "Settings", "Left over", "At worst"], ...rows]),
    ...notes,
    ...(out ? [`Wrote ${out}.`] : []),
  ]);
}

export function addMatch(program: Command): void {
  const command = program
    .command("match")
    .description("fit a follow law to a recording of a target and its camera")
    .argument("<log>", "a log of both, or of the target")
    .argument("[camera-log]", "the camera's log, if it is apart and starts at the same moment")
    .option("--target <name>", "the target's track, by name or number")
    .option("--camera <name>", "the camera's track")
    .option("--out <file>", "write the best fit as a preset")
    .option("--json", "print the result as JSON")
    .action(match);
  addImportOptions(command);
}
