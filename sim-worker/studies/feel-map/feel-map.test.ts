import { expect, test } from "vitest";
import { subjectOf } from "../../../presets/cameras";
import { LIBRARY } from "../../../presets/library";
import { expectNear } from "../../../tests/support/near";
import { PER_FRAME, presetWith, ramp, step } from "../../../tests/support/rigs";
import { diagnose } from "../../findings/check";
import { jobs } from "../../protocol/jobs";
import { cellAt, followAt, MAP_SIZES, spotsOf } from "./map-axes";

const clicked = (preset, spot) => ({ ...preset, follow: followAt(preset.follow, spot) });
const cellsOf = (preset, spots, scenario = preset.scenarios[0]) =>
  jobs.feelMap({ preset, scenario, spots });

test.each(LIBRARY)("a cell of $name has the panel's figures, in each scenario", (preset) => {
  for (const scenario of preset.scenarios) {
    const spots = spotsOf(5).filter((_, cell) => [7, 11, 18].includes(cell));
    cellsOf(preset, spots, scenario).forEach(({ figures }, at) => {
      const view = jobs.tune({ preset: clicked(preset, spots[at]), scenario, axis: null });
      const { offScreen, hidden, tooClose, pops, rebound } = view.picture.shot;
      expect(figures).toEqual({
        ...{ offScreen, hidden, tooClose, pops, rebound },
        ...view.response,
        stopSettleTime: view.settleBand === null ? null : view.metrics.settleTime,
        lag: view.metrics.lag,
        peakAcceleration: view.picture.shot.peakAcceleration,
      });
    });
  }
});

test("a cell is run on the screen and at the frame rate that the panel shows", () => {
  const [preset] = LIBRARY;
  const shown = { scenario: preset.scenarios[0], aspect: 0.2, fps: 23 };
  const spot = spotsOf(5)[11];
  const [{ figures }] = jobs.feelMap({ ...shown, preset, spots: [spot] });
  const view = jobs.tune({ ...shown, preset: clicked(preset, spot), axis: null });
  expect(figures).toMatchObject({ offScreen: view.picture.shot.offScreen, lag: view.metrics.lag });
  expect(figures.offScreen).toBeGreaterThan(cellsOf(preset, [spot])[0].figures.offScreen);
});

test("a long scenario is run to its end", () => {
  const target = { kind: "keys", interpolation: "step", keys: [] };
  target.keys = [0, 99].map((t) => ({ t, position: [t, 0, 0] }));
  const [{ figures }] = cellsOf(presetWith({}, { duration: 100, target }), [0]);
  expectNear(figures.lag, 99, 0.01);
});

test("each finer map has the settings of the one before, in the middle of its cells", () => {
  MAP_SIZES.slice(1).forEach((size, pass) => {
    const finer = spotsOf(size);
    expect(new Set(finer).size).toBe(size * size);
    spotsOf(MAP_SIZES[pass]).forEach((spot, cell) => {
      const [column, row] = [cell % MAP_SIZES[pass], Math.floor(cell / MAP_SIZES[pass])];
      expect(cellAt(spot, MAP_SIZES[pass])).toEqual({ column, row });
      expect(finer[(3 * row + 1) * size + 3 * column + 1]).toBe(spot);
    });
  });
});

test("every cell keeps the ratios between axes", () => {
  const { follow } = presetWith(
    { follow: { stiffness: [81, 36, 9], dampingRatio: [1, 2, 1] } },
    step(1),
  );
  for (const spot of spotsOf(15)) {
    const { stiffness: k, dampingRatio: z } = followAt(follow, spot);
    expectNear([k[1] / k[0], k[2] / k[0], z[1] / z[0]], [36 / 81, 9 / 81, 2], 1e-5);
  }
});

test.each([
  ["semi-implicit-euler", (k, c, dt) => k * dt * dt + 2 * c * dt < 4],
  ["explicit-euler", (k, c, dt) => k * dt < c && 2 * c * dt - k * dt * dt < 4],
])("the unstable edge of %s is the analytic bound", (solver, isStable) => {
  const preset = presetWith({ timestep: { hz: 20 }, follow: { solver } }, step(1));
  const spots = spotsOf(15);
  const expected = spots.map((spot) => {
    const { stiffness: k, dampingRatio } = followAt(preset.follow, spot);
    return isStable(k, 2 * dampingRatio * Math.sqrt(k), 1 / 20);
  });
  expect(cellsOf(preset, spots).map(({ figures }) => figures !== null)).toEqual(expected);
  expect(new Set(expected).size).toBe(2);
});

test("a cell meets the goals just where a check passes, in every scenario and on every screen", () => {
  const circle = { name: "circle", duration: 1, target: { kind: "circle", radius: 2, speed: 20 } };
  const preset = presetWith(
    {
      timestep: PER_FRAME,
      framing: { offset: [0, 1.3, 6], aimOffset: [0, 1.3, 0] },
      goals: { maxOvershoot: 0.2, maxOffScreen: 0, aspects: [0.5], maxSpread: 0.014 },
    },
    { name: "still", ...ramp(0.5, 0) },
    { name: "run", ...ramp(1, 9) },
    circle,
  );
  const spots = spotsOf(15).filter((_, cell) => cell % 2 === 0);
  const verdicts = cellsOf(preset, spots).map(({ verdict }) => verdict);
  expect(new Set(verdicts)).toEqual(new Set(["met", "maxOvershoot", "maxOffScreen", "maxSpread"]));
  spots.forEach((spot, at) => {
    const errors = diagnose(subjectOf(clicked(preset, spot)))
      .filter(({ severity }) => severity === "error")
      .map(({ goal, id }) => goal ?? (id === "frame-rate-dependent" ? "maxSpread" : id));
    expect(errors.length > 0 ? errors : ["met"]).toContain(verdicts[at]);
  });
});
