import { safeFileName } from "../../presets/file-name";
import { serializePreset } from "../../presets/serialize";
import { notices } from "../app/notices.svelte";
import { workers } from "../app/workers";
import { chartsAsPng } from "../charts/png";
import { host } from "../host/current";
import { doc } from "./document.svelte";
import { reporting } from "./files";
import { scenarioChoice } from "./scenario-choice.svelte";

function exportAs(name: string, extension: string, make: () => Promise<Blob>): Promise<boolean> {
  return reporting("Nothing was exported", async () => {
    const written = await host.exportFile(safeFileName(name, extension), await make());
    if (written) notices.confirm(`Exported ${written}`);
  });
}

function runName(): string {
  return `${doc.preset.name}: ${scenarioChoice.scenario.name}`;
}

export function exportPreset(): Promise<boolean> {
  const { preset } = doc;
  return exportAs(preset.name, "json", async () => new Blob([serializePreset(preset)]));
}

export function exportCsv(): Promise<boolean> {
  const run = { preset: doc.preset, scenario: scenarioChoice.scenario };
  return exportAs(runName(), "csv", async () => new Blob(await workers.files.run("csv", run)));
}

export function exportPng(): Promise<boolean> {
  return exportAs(runName(), "png", () => chartsAsPng(runName()));
}
