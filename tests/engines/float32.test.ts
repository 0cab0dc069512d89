import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { builtInScenario } from "../../presets/built-in-scenarios";
import { subjectOf } from "../../presets/cameras";
import { PrecisionRuns } from "../../sim-worker/measure/precision/runs";
import { axisStep } from "../../sim-worker/measure/stability";
import { scratchFolder } from "../support/camfeel";
import { findProgram, skipReason } from "../support/programs";
import { at, PER_FRAME, presetWith } from "../support/rigs";

const compiler = findProgram("g++", "clang++");
if (!compiler) console.log(`Skipping the float32 comparison: ${skipReason("g++")}.`);

const hex = (values) =>
  Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits.toString(16)).join(
    " ",
  );

describe.skipIf(!compiler)(
  "the float32 trace equals a C++ program's in real float, bit for bit",
  () => {
    const folder = scratchFolder();
    const program = join(folder.path, "follow");
    beforeAll(() => {
      execFileSync(compiler, [
        "-std=c++17",
        "-O2",
        "-ffp-contract=off",
        "-Wall",
        "-Werror",
        "tests/engines/follow-float.cpp",
        "-o",
        program,
      ]);
    }, 120_000);
    afterAll(folder.remove);

    const follows = [
      {},
      { dampingRatio: 0.4, feedForward: 0.5 },
      { law: "exponential" },
      { maxSpeed: 4.3 },
    ];
    test.each(follows.flatMap((follow) => [0, 1e4, 1e6].map((distance) => [follow, distance])))(
      "%j at %d m",
      (follow, distance) => {
        for (const name of ["circle", "jump", "step"]) {
          const preset = presetWith({ timestep: PER_FRAME, follow }, builtInScenario(name));
          const { trace } = new PrecisionRuns({
            ...subjectOf(preset),
            scenario: preset.scenarios[0],
            onRail: false,
            fps: 60,
          }).run("float32", distance);
          const frames = [...trace.t.keys()];
          const settings = [
            ...Object.values(axisStep(preset.follow, 0, 1 / 60)),
            1 / 60,
            follow.maxSpeed ?? Infinity,
          ];
          const input = hex([
            ...settings,
            ...at(trace.position, 0),
            ...frames.flatMap((frame) => at(trace.target, frame)),
          ]);
          const theirs = execFileSync(program, { input, encoding: "utf8" }).trim().split(" \n");

          const ours = frames
            .slice(1)
            .map((frame) => [...at(trace.position, frame), ...at(trace.velocity, frame)]);
          expect(ours.flat().every((value) => Math.fround(value) === value)).toBe(true);
          expect(ours.map(hex)).toEqual(theirs);
        }
      },
    );
  },
);
