import { applyPatches } from "immer";
import { expect, test } from "vitest";
import { LIBRARY } from "../../../presets/library";
import { DEFAULT_WORLD, STRATEGIES } from "../../../presets/schema/world";
import { expectNear } from "../../../tests/support/near";
import { PER_FRAME, presetWith, ramp } from "../../../tests/support/rigs";
import { checkPreset } from "../../findings/check";
import { jobs } from "../../protocol/jobs";
import { depthView } from "./depth-view";
import { precisionFindings } from "../../findings/precision";

const subject = (preset, scenario = preset.scenarios[0], fps = 60) => ({
  preset,
  scenario,
  onRail: false,
  fps,
});
const runTo = (position, values = {}) =>
  presetWith(values, {
    duration: 3,
    target: {
      kind: "keys",
      interpolation: "linear",
      keys: [
        { t: 0, position: [0, 0, 0] },
        { t: 3, position },
      ],
    },
  });

/** On a 1080-line screen with a 60° lens, from 5 m. */
const PIXELS_PER_METRE = 540 / Math.tan(Math.PI / 6) / 5;

test.each([
  ["Y", [0, 18.3, 0]],
  ["−Z", [0, 0, -18.3]],
])("a run along %s shakes by about a 0.5 m step 6,371 km out, as one along X does", (_, end) => {
  const { figures, axis } = jobs.precision({ ...subject(runTo(end)), distance: 6_371_000 });
  expectNear(figures.float32.jitterPixels / (0.5 * PIXELS_PER_METRE), 1.25, 0.75);
  expect(figures.float32.lostFrames).toBeGreaterThan(0.7);
  expect(axis).toBe(end.findIndex(Boolean));
  const [{ id }] = checkPreset(runTo(end, { world: { size: 400_000 } }));
  expect(id).toBe("precision-budget");
});

test("a target that stands still is safe only while one float step is within the budget", () => {
  // Half a pixel is 2.7 mm, and floats are 3.9 mm apart from 2¹⁵ m on.
  expect(jobs.precisionSweep(subject(runTo([0, 0, 0]))).safeRadius.float32).toBe(2 ** 15);
});

test("among pillars, the safe radii, the figures and the finding agree", () => {
  const [preset] = LIBRARY;
  const pillar = subject(
    preset,
    preset.scenarios.find(({ name }) => name === "pillar"),
  );
  const { safeRadius } = jobs.precisionSweep(pillar);
  expect([safeRadius.floatingOrigin, safeRadius.float64]).toEqual([null, null]);
  for (const distance of [0, 2000, 40_000]) {
    const figures = jobs.precisionFigures({ ...pillar, distance });
    const isInside = (strategy) => distance < (safeRadius[strategy] ?? Infinity);
    expect(STRATEGIES.map((each) => figures[each].jitterPixels <= 0.5)).toEqual(
      STRATEGIES.map(isInside),
    );
    expect(precisionFindings({ ...pillar, distance }).map(({ scenario }) => scenario)).toEqual(
      isInside("float32") ? [] : ["pillar"],
    );
  }
});

test("a finding quotes the jitter at the frame rate that is shown", () => {
  const preset = presetWith({ timestep: PER_FRAME }, ramp(3, 6.1));
  const quoted = [24, 240].map((fps) => {
    const request = { ...subject(preset, undefined, fps), distance: 1e6 };
    const [{ cause }] = precisionFindings(request);
    const pixels = Number(new RegExp(`by ([\\d.]+) px .* at ${fps} fps`).exec(cause)[1]);
    expectNear(pixels, jobs.precisionFigures(request).float32.jitterPixels, 0.5);
    return pixels;
  });
  expect(quoted[0]).not.toBe(quoted[1]);
});

test("a scenario that is only previewed is judged inside a stated world, and its fix holds", () => {
  const preset = runTo([18.3, 0, 0], { world: { size: 2000 } });
  const [far] = runTo([3e5, 0, 0]).scenarios;
  const at = (each) => precisionFindings({ ...subject(each, far), distance: 500 });
  const [{ fix }] = at(preset);
  expect(at(applyPatches(preset, fix.patches))).toEqual([]);
});

test("surfaces past the far plane, or before the near one, have no figure and no cure", () => {
  const depth = { ...DEFAULT_WORLD.depth, near: 1, far: 100, gap: 1 };
  const seenFrom = (distance) => depthView({ ...depth, distance });
  expect(seenFrom(5000)).toMatchObject({
    clippedBy: "far",
    gapAtDistance: null,
    suggestedNear: null,
    holdsReversed: false,
  });
  expect(seenFrom(0.5)).toMatchObject({ clippedBy: "near", gapAtDistance: null });
});

test("no near plane is suggested where none would do", () => {
  // Even with the near plane on them, 16 bits resolve only about 300 m ÷ 2¹⁶ = 4.6 mm.
  const depth = { ...DEFAULT_WORLD.depth, format: "16-bit", gap: 0.001, distance: 300 };
  expect(depthView(depth)).toMatchObject({ suggestedNear: null, holdsReversed: true });
});
