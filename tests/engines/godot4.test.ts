import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createPreset } from "../../presets/schema/preset";
import { enginePreset } from "../../sim-worker/export/engine-export";
import { scratchFolder } from "../support/camfeel";
import { expectNear } from "../support/near";
import { findProgram } from "../support/programs";
import { EVERY_INPUT, realExport, writeFiles } from "./cases";

const godot = findProgram(process.env.CAMFEEL_GODOT4 ?? "godot4");
if (!godot) console.log("Skipping the Godot 4 nodes' tests: set CAMFEEL_GODOT4 to its program.");

describe.skipIf(!godot)("in Godot 4", () => {
  const scratch = scratchFolder();
  let results;

  function run(...args) {
    const all = ["--headless", "--fixed-fps", "60", "--path", scratch.path, ...args];
    const { stdout, stderr } = spawnSync(godot, all, { encoding: "utf8", timeout: 100_000 });
    // A script's error exits with 0.
    expect(stderr).not.toMatch(/ERROR/);
    return stdout;
  }

  beforeAll(() => {
    const presetText = (x, maxLag) => {
      const framing = { offset: [x, 0, 6], aimOffset: [x, 0, 0] };
      const preset = createPreset({ framing, follow: { maxLag }, lens: { pixelsPerMetre: 100 } });
      return JSON.stringify(enginePreset(preset, "godot"));
    };
    writeFiles(scratch.path, [
      ...realExport("godot", EVERY_INPUT),
      { path: "before.json", text: presetText(0, null) },
      { path: "after.json", text: presetText(3, 0.2) },
      { path: "project.godot", text: "config_version=5\n" },
      { path: "nodes.gd", text: readFileSync(new URL("gdscript/nodes.gd", import.meta.url)) },
    ]);
    results = JSON.parse(/^RESULT (.*)/m.exec(run("--script", "nodes.gd"))[1]);
  }, 120_000);
  afterAll(scratch.remove);

  test("the export's self-check passes", () => {
    expect(run("self_check.tscn")).toMatch(/poses match the workbench/);
  }, 120_000);

  test.each(["3D", "3D rail", "2D", "2D rail"])(
    "a %s camera plays on through any call that is not finite",
    (kind) => {
      const { calm, upset } = results[kind];
      expect(calm.at(-1)).not.toEqual(calm[11]);
      expectNear(upset.flat(), calm.flat(), 1e-5);
    },
  );

  test.each(["3D", "2D"])("a %s camera eases into a preset with a maximum lag", (kind) => {
    const xs = results[`${kind} change`].map(([x]) => x);
    expect(Math.max(...xs.slice(1).map((x, frame) => Math.abs(x - xs[frame])))).toBeLessThan(0.25);
    // The target has walked 3 m, and the offset is 3 m. A tenth of the jump is left after 0.5 s.
    expectNear(xs.at(-1), 3 + 3 - 0.2 - 0.3, 0.1);
  });
});
