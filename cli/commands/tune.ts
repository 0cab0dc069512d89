import type { Command } from "commander";
import { produce } from "immer";
import { writeAtomically } from "../../electron/node/atomic-save";
import { editCamera } from "../../presets/cameras";
import { serializePreset } from "../../presets/serialize";
import { jobs } from "../../sim-worker/protocol/jobs";
import { loadPreset } from "../load-preset";
import { FORCE_HELP, refuseOverwrite } from "../overwrite";
import { asText, printJson, printLines } from "../print";

interface TuneOptions {
  out: string;
  nearest?: boolean;
  force?: boolean;
  json?: boolean;
}

async function tune(file: string, { out, nearest, force, json }: TuneOptions): Promise<void> {
  const preset = await loadPreset(file);
  await refuseOverwrite([out], { kind: "preset", inputs: [file], force });
  const { met, settings, steps, figures, conflicts, conflictText } = jobs.autoTune({ preset });
  const isWritten = met || nearest === true;
  const tuned = produce(preset, (draft) =>
    editCamera(draft, (camera) => Object.assign(camera, settings)),
  );
  if (isWritten) await writeAtomically(out, serializePreset(tuned));
  if (!met) {
    process.exitCode = 1;
    console.error(asText(`${file}: ${conflicts.join(" and ")} cannot be met. ${conflictText}`));
  }
  if (json) return printJson({ met, written: isWritten, ...settings, figures, steps, conflicts });
  return printLines([
    ...(met ? [] : [`The nearest to ${conflicts.join(" and ")}:`]),
    ...steps.map(({ text }, index) => `${index + 1}. ${text}`),
    "",
    isWritten ? `Wrote ${out}.` : "Nothing was written. Add --nearest to write this.",
  ]);
}

export function addTune(program: Command): void {
  program
    .command("tune")
    .description("write the softest rig that meets the preset's goals")
    .argument("<file>", "a preset with goals")
    .requiredOption("--out <file>", "the preset to write")
    .option("--nearest", "if the goals conflict, write the nearest rig all the same")
    .option("--force", FORCE_HELP)
    .option("--json", "print the result as JSON")
    .action(tune);
}
