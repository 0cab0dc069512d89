import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runtimeFiles } from "../../sim-worker/export/runtime-files";
import { writeFiles } from "../engines/cases";
import { describeInGodot, makeProject, runGodot, runScript } from "../engines/godot";
import { scratchFolder } from "../support/camfeel";
import { expectNear } from "../support/near";

const NUMBER = /-?\d+\.\d+/g;
const stored = (name) => readFileSync(new URL(`version-1/godot/${name}`, import.meta.url), "utf8");

describeInGodot("version 1 in today's Godot runtime", () => {
  const scratch = scratchFolder();
  beforeAll(() => {
    writeFiles(join(scratch.path, "camfeel"), [
      ...Object.entries(runtimeFiles("godot")).map(([path, text]) => ({ path, text })),
      ...["preset.json", "reference-trace.json"].map((path) => ({ path, text: stored(path) })),
    ]);
    makeProject(scratch.path, "../../compatibility/version-1/godot/program.gd");
  });
  afterAll(scratch.remove);

  test("a game that uses every public name prints what it did", async () => {
    const lines = await runScript(scratch.path, "program.gd");
    const wanted = stored("printed.txt").trimEnd().replace(/^> /gm, "").split(/\r?\n/);
    const words = (line) => line.replace(NUMBER, "#");
    const numbers = (line) => (line.match(NUMBER) ?? []).map(Number);
    expect(lines.map(words)).toEqual(wanted.map(words));
    // The nodes are float32, whose step is 6e-5 at a thousand pixels.
    lines.forEach((line, at) => expectNear(numbers(line), numbers(wanted[at]), 2e-4));
  });

  test("its export passes the self-check scene", async () => {
    const printed = await runGodot(scratch.path, "camfeel/self_check.tscn");
    expect(printed).toContain("All 216 poses match the workbench.");
  });
});
