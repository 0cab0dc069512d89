import fc from "fast-check";
import { cameraOf, subjectOf } from "../../../presets/cameras";
import { expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { anyPacing, anyRig, anyScenario } from "../../../tests/support/random-rigs";
import { presetWith, step } from "../../../tests/support/rigs";
import { jobs } from "../../protocol/jobs";
import { DAMPING_RANGE, followAtCell, MAP_SIZE, STIFFNESS_RANGE, valueAtCell } from "./map-axes";
import { rigSettings } from "../../scenario/camera-settings";
import { runScenario } from "../../scenario/run";
import { goalFigures, missedGoals } from "../../measure/goals";
import { measure } from "../../measure/metrics";
import { programmeOf } from "./programme";
import { CellFigures, runCell } from "./run-cell";

const mapOf = (values, onPass) => {
  const preset = presetWith(values, step(2));
  return { preset, ...jobs.feelMap({ preset, scenario: preset.scenarios[0] }, onPass) };
};

test("a cell's figures are those of the real rig, through limits, events and uneven frames", () => {
  let arrivals = 0;
  fc.assert(
    fc.property(anyRig, anyScenario, anyPacing, ({ timestep, follow }, scenario, pacing) => {
      const preset = presetWith(
        { timestep, follow: { ...follow, law: "spring" } },
        { ...scenario, duration: 6, pacing },
      );
      const real = measure(runScenario(subjectOf(preset), preset.scenarios[0]).trace);
      const cell = new CellFigures();
      runCell(
        cell,
        programmeOf(subjectOf(preset), preset.scenarios[0]),
        rigSettings(cameraOf(preset)).follow,
      );
      for (const name of ["lag", "peakSpeed", "peakAcceleration"])
        expectNear(cell[name], real[name], 1e-6 * (1 + real[name]));
      if (real.settleTime === null || Number.isNaN(cell.settleTime)) return;
      arrivals++;
      expectNear([cell.settleTime, cell.overshoot], [real.settleTime, real.overshoot], 1e-6);
    }),
    { numRuns: 200 },
  );
  expect(arrivals).toBeGreaterThan(30);
});

test.each([
  ["semi-implicit-euler", (k, c, dt) => k * dt * dt + 2 * c * dt < 4],
  ["explicit-euler", (k, c, dt) => k * dt < c && 2 * c * dt - k * dt * dt < 4],
])("the unstable edge of %s is the analytic bound", (solver, isStable) => {
  const { unstable } = mapOf({ timestep: { hz: 20 }, follow: { solver } });
  const expected = unstable.map((_, cell) => {
    const k = valueAtCell(STIFFNESS_RANGE, cell % MAP_SIZE);
    return Number(
      !isStable(
        k,
        2 * valueAtCell(DAMPING_RANGE, Math.floor(cell / MAP_SIZE)) * Math.sqrt(k),
        1 / 20,
      ),
    );
  });
  expect(unstable.filter((each, cell) => each !== expected[cell])).toHaveLength(0);
  expect(unstable.filter(Boolean).length).toBeGreaterThan(2000);
});

test("it fills from coarse to fine, and its goal region is where a check passes", () => {
  const strides = [];
  const goals = { maxOvershoot: 0.05, settleTime: 0.9, maxLag: 2, maxPeakAcceleration: 4000 };
  const { preset, meetsGoals, stride } = mapOf(
    { goals, follow: { stiffness: [64, 100, 64] } },
    (map) => strides.push(map.stride),
  );
  expect([...strides, stride]).toEqual([8, 4, 2, 1]);
  for (let cell = 40 * MAP_SIZE; cell < meetsGoals.length; cell += 37) {
    const rig = {
      ...cameraOf(preset),
      follow: followAtCell(preset.follow, cell % MAP_SIZE, Math.floor(cell / MAP_SIZE)),
    };
    const missed = missedGoals(preset.goals, goalFigures(rig, preset.goals));
    expect(meetsGoals[cell]).toBe(Number(missed.length === 0));
  }
  expect(meetsGoals.filter(Boolean).length).toBeGreaterThan(300);
});
