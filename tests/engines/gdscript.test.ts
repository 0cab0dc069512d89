import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIBRARY } from "../../presets/library";
import { SOUND_RAILS } from "../../presets/rail-library";
import { RECORD, TRACE_FORMAT } from "../../sim-worker/runtime/trace-format";
import { expectNear } from "../support/near";
import { EVERY_INPUT, realExport } from "./cases";
import { godot, makeProject, NO_GODOT, runScript } from "./godot";
import { engineSuite } from "./suite";

async function launch(project, job, name) {
  writeFileSync(join(project, name), JSON.stringify(job));
  const lines = await runScript(project, "harness.gd", "--", name);
  return lines.map(readResult);
}

function readResult(line) {
  const { doubles, ...result } = JSON.parse(line);
  const numbers = new Float64Array(Uint8Array.from(Buffer.from(doubles, "base64")).buffer);
  const poses = Array.from({ length: numbers.length / 8 }, (_, at) => [
    ...numbers.subarray(8 * at, 8 * at + 8),
  ]);
  return { ...result, poses };
}

/** GDScript is slow, so two processes take every other folder. */
function prepare(project, task = "check") {
  makeProject(project, "harness.gd");
  return async (all) => {
    const halves = await Promise.all(
      [0, 1].map((half) => {
        const folders = all.filter((_, index) => index % 2 === half);
        return launch(project, { task, folders }, `job-${half}.json`);
      }),
    );
    return all.map((_, index) => halves[index % 2][index >> 1]);
  };
}

engineSuite({
  engine: "godot",
  missing: godot ? undefined : NO_GODOT,
  tolerance: 1e-6,
  prepare,
  breakages: {
    rig: ["core/stages/easing.gd", "log(50.0)", "log(50.1)"],
    rail: ["core/rail_segment.gd", "_a.set_scaled(_a, 3.0)", "_a.set_scaled(_a, 3.001)"],
  },
  more({ place }) {
    test("makes a Curve3D that Godot measures to within 0.1% of each rail's length", async () => {
      const exports = SOUND_RAILS.map((preset) => realExport("godot", preset));
      const folders = exports.map(place);
      const results = await prepare(folders[0], "measure")(folders);
      results.forEach(({ message, baked }, index) => {
        const { length } = JSON.parse(exports[index][0].text).rail;
        expect(message).toBe("");
        expect(Math.abs(baked / length - 1), SOUND_RAILS[index].name).toBeLessThan(0.001);
      });
    }, 30_000);

    test("plays on through any call that is not finite", async () => {
      const folder = place(realExport("godot", EVERY_INPUT));
      const [{ poses }] = await prepare(folder, "upset")([folder]);
      expect(poses).toHaveLength(40);
      expectNear(poses.slice(20).flat(), poses.slice(0, 20).flat(), 1e-9);
    }, 30_000);

    test("fails a damaged trace, and says why", async () => {
      const good = realExport("godot", LIBRARY[0]);
      const { records } = JSON.parse(good[1].text);
      const trace = (list) => ({ format: TRACE_FORMAT, records: list });
      const damaged = [
        [[], /not a reference trace/],
        [trace("none"), /not a reference trace/],
        [trace([]), /no poses/],
        [trace(records.slice(0, 7)), /cut off/],
        [trace(records.with(5, "five")), /damaged/],
        [trace(records.with(5, null)), /damaged/],
        [trace([2.5]), /damaged/],
        [trace([RECORD.sweep]), /left out/],
        [trace([RECORD.railPose, 0, 0, 0, 0]), /no rail/],
      ];
      const folders = damaged.map(([json]) =>
        place([...good, { path: "reference-trace.json", text: JSON.stringify(json) }]),
      );
      (await prepare(folders[0])(folders)).forEach(({ passed, message }, index) => {
        expect(passed).toBe(false);
        expect(message).toMatch(damaged[index][1]);
      });
    }, 30_000);
  },
});
