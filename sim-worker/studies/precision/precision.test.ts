import { applyPatches } from "immer";
import { describe, expect, test } from "vitest";
import { builtInScenario } from "../../../presets/built-in-scenarios";
import { subjectOf } from "../../../presets/cameras";
import { LIBRARY } from "../../../presets/library";
import { DEFAULT_WORLD } from "../../../presets/schema/world";
import { expectNear } from "../../../tests/support/near";
import { railPreset, unevenPoints } from "../../../tests/support/rails";
import { keys, PER_FRAME, presetWith, ramp, run, step } from "../../../tests/support/rigs";
import { depthGap } from "../../kernel/depth";
import { floatStep } from "../../kernel/float-step";
import { safeRadiusGiven } from "../../../common/safe-radius";
import { checkPreset } from "../../findings/check";
import { jobs } from "../../protocol/jobs";
import { depthView } from "./depth-view";
import * as float32 from "../../measure/precision/engine.float32";
import { precisionFindings } from "../../findings/precision";
import { PrecisionRuns } from "../../measure/precision/runs";

const subject = (preset, fps = 60, onRail = false) => ({
  preset,
  scenario: preset.scenarios[0],
  onRail,
  fps,
});
const figuresAt = (distance, ...args) => jobs.precisionFigures({ ...subject(...args), distance });
const RUN = presetWith({}, ramp(3, 6.1));

/** On a 1080-line screen with a 60° lens, from 5 m. */
const PIXELS_PER_METRE = 540 / Math.tan(Math.PI / 6) / 5;

test.each([
  [1e3, 0.061],
  [1e4, 0.977],
  [1e5, 7.81],
  [1e6, 62.5],
  [6_371_000, 500],
])(
  "at %d m, float32 values are %d mm apart, and float64 values 2^29 times closer",
  (distance, millimetres) => {
    const { float32: single, float64: double } = figuresAt(distance, presetWith({}, step(1)));
    expect(Number((1000 * single.step).toPrecision(3))).toBe(millimetres);
    expect(single.step / double.step).toBe(2 ** 29);
  },
);

test("the step is the gap to the next bit pattern, on either side of a power of two", () => {
  for (const value of [1, 4096, 4095.9998, 0.3, 1e9].map(Math.fround)) {
    const bits = new Uint32Array(new Float32Array([value]).buffer);
    bits[0]++;
    expect(floatStep(-value, 32)).toBe(new Float32Array(bits.buffer)[0] - value);
  }
  expect(floatStep(2 ** 40 - 2 ** -13, 64)).toBe(2 ** -13);
});

test("in the float32 copy 1,000,000 + 0.01 is 1,000,000, and the float64 code is untouched", () => {
  const far = new float32.Vec3().set(1e6, 0, 0);
  expect(far.add(far, new float32.Vec3().set(0.01, 0, 0)).x).toBe(1e6);
  expectNear(run({ timestep: PER_FRAME }, step(1)).trace.position[0].at(-1), 9.969808363489, 1e-12);
});

test.each([
  [60, 5.86],
  [240, 25.4],
])("10 km out at %i fps, an exponential follower stalls %d mm short", (fps, millimetres) => {
  const preset = presetWith({ timestep: PER_FRAME, follow: { law: "exponential", rate: 4.60517 } });
  const figures = figuresAt(10_000, preset, fps);
  expect(Number((1000 * figures.float32.stall).toPrecision(3))).toBe(millimetres);
  expect(figures.float64.stall).toBeLessThan(1e-9);
});

describe("1,000 km out", () => {
  const figures = figuresAt(1e6, RUN);

  test("each strategy rounds where it should", () => {
    const rounds = ({ stages }) => Object.keys(stages).filter((stage) => stages[stage] > 0.005);
    expect(Object.values(figures).map(rounds)).toEqual([["target", "state"], ["view"], [], []]);
    expectNear(figures.float32.stages.target, 0.0625 / 2, 0.002);
  });

  test("a float32 GPU transform is off by half a step, and shakes by one or two", () => {
    expectNear(figures.float32Gpu.maxError, 0.0625 / 2, 0.002);
    expectNear(figures.float32Gpu.jitterPixels / (0.0625 * PIXELS_PER_METRE), 1.25, 0.75);
  });

  test("a floating origin and float64 hold", () => {
    expect(figures.floatingOrigin.step).toBe(2 ** -15);
    expect(figures.floatingOrigin.jitterPixels).toBeLessThan(0.02);
    expect(figures.float64.maxError).toBeLessThan(1e-8);
  });

  test("the picture moves in whole steps, so its shake is the computed one", () => {
    const { chosen } = jobs.precision({ ...subject(RUN), distance: 1e6 });
    expect(new Set(chosen.move.slice(60))).toEqual(new Set([0.0625, 0.125]));
  });
});

test("a camera that moves a fifth of a step a frame loses four frames in five", () => {
  const preset = presetWith(
    { timestep: PER_FRAME, follow: { law: "lerp", factor: 1 } },
    ramp(5, 6),
  );
  expectNear(figuresAt(6_371_000, preset).float32.lostFrames, 0.8, 1e-9);
});

test("a camera frozen inside one step is not scored as steady", () => {
  expectNear(figuresAt(1e9, RUN).float32.jitterPixels, 64 * PIXELS_PER_METRE, 1e-6);
});

test("pixels go with the screen's lines and the lens, and against the viewing distance", () => {
  const jitter = (world, fov = 60) =>
    figuresAt(1e5, presetWith({ world, lens: { fov } }, ramp(3, 6.1))).float32.jitterPixels;
  const ratios = [
    jitter({ screenHeight: 2160 }),
    jitter({ viewingDistance: 0.5 }),
    jitter({}, 90),
  ].map((each) => each / jitter({}));
  expectNear(ratios, [2, 10, Math.tan(Math.PI / 6)], 1e-6);
});

test("rebasing leaves the on-screen trace unchanged to within the local float step", () => {
  const fast = { duration: 20, target: keys("linear", [0, 0], [20, 1613]) };
  const preset = presetWith({ timestep: PER_FRAME, follow: { law: "lerp", factor: 0.7 } }, fast);
  const runs = new PrecisionRuns({ ...subject(preset), ...subjectOf(preset) });
  const { trace, shifts } = runs.run("floatingOrigin", 1e7);
  const onScreen = ({ target, position }) => target[0].map((x, frame) => x - position[0][frame]);
  expect(new Set(shifts[0]).size).toBe(5);
  expectNear(onScreen(trace), onScreen(runs.reference.trace), floatStep(499, 32));
});

test("on a rail too, float32 shakes and a floating origin holds across its rebases", () => {
  const preset = railPreset({ speed: 20 }, unevenPoints(12, 3, 0.5), {
    world: { rebaseDistance: 40 },
  });
  const figures = figuresAt(1e6, preset, 60, true);
  expect(figures.float32.jitterPixels).toBeGreaterThan(0.03 * PIXELS_PER_METRE);
  expect(figures.floatingOrigin.maxError).toBeLessThan(1e-4);
  expect(figures.float32.stall).toBeNull();
  expect(figures.float64.stages.view).toBeLessThan(1e-5);
});

test("a scenario that is itself far out is saved by a floating origin", () => {
  const figures = figuresAt(
    0,
    presetWith({}, { duration: 3, target: keys("linear", [0, 4.8e6], [3, 4.8e6 + 18.3]) }),
  );
  expect([figures.float32.step, figures.floatingOrigin.step]).toEqual([0.5, 2 ** -15]);
});

test("the safe radius agrees with Godot's advice: 4,096–8,192 m in third person, 2,048–4,096 in first", () => {
  const sweep = (viewingDistance) =>
    jobs.precisionSweep(
      subject(
        presetWith(
          { lens: { fov: 75 }, world: { viewingDistance, pixelBudget: 0.25 } },
          ramp(3, 6.1),
        ),
      ),
    );
  const [third, first] = [sweep(3), sweep(1.5)];
  expect([4096, 8192]).toContain(third.safeRadius.float32);
  expect([2048, 4096]).toContain(first.safeRadius.float32);
  expect(third).toMatchObject({
    safeRadius: { floatingOrigin: null, float64: null },
    rebaseDistance: third.safeRadius.float32 / 2,
  });
});

test("a budget that is broken even at the origin has no safe radius", () => {
  const sweep = jobs.precisionSweep(
    subject(presetWith({ world: { pixelBudget: 0.005, viewingDistance: 0.1 } }, ramp(3, 6.1))),
  );
  expect(sweep).toMatchObject({ safeRadius: { float32: 0 }, rebaseDistance: null });
});

test("the check reports a budget that a stated world breaks, and its fix holds", () => {
  const sized = (size) => presetWith({ world: { size } }, ramp(3, 6.1));
  expect([checkPreset(sized(null)), checkPreset(sized(4000))]).toEqual([[], []]);
  const [broken] = checkPreset(sized(400_000));
  expect(broken).toMatchObject({
    id: "precision-budget",
    severity: "error",
    symptom: expect.stringContaining("200 km"),
  });
  expect(checkPreset(applyPatches(sized(400_000), broken.fix.patches))).toEqual([]);
});

test("with no world stated, the distance shown gets a warning once it is past the safe radius", () => {
  // Its "pillar" scenario has a contact that float32 starts a tick sooner, which is no shake.
  const [preset] = LIBRARY;
  const at = (distance, each = preset) => precisionFindings({ ...subject(each), distance });
  expect(at(2000)).toEqual([]);
  const [{ severity, scenario, fix, otherFixes }] = at(40_000);
  expect([severity, scenario]).toEqual(["warning", "run and stop"]);
  const mended = applyPatches(preset, fix.patches);
  expect(mended.world).toEqual({ ...DEFAULT_WORLD, strategy: "floatingOrigin", size: 80_000 });
  expect(at(40_000, mended)).toEqual([]);
  expect(checkPreset(applyPatches(preset, otherFixes[0].patches))).toMatchObject([
    { id: "precision-budget", severity: "error" },
  ]);
});

test("a distance that shakes is never inside the safe radius", () => {
  expect(safeRadiusGiven(16_384, 12_000)).toBe(8192);
  expect(safeRadiusGiven(16_384, 40_000)).toBe(16_384);
  expect([safeRadiusGiven(null, 600), safeRadiusGiven(null, null)]).toEqual([512, null]);
});

describe("depth, with near 0.1 m and far 10 km", () => {
  const depth = { ...DEFAULT_WORLD.depth, near: 0.1, far: 10_000, gap: 0.596, distance: 1000 };

  test("24 bits resolve 0.596 m at 1 km, reversed or not, and 16 bits 256 times that", () => {
    const gaps = [{}, { reversed: true }, { format: "float32" }].map((buffer) =>
      depthGap({ ...depth, ...buffer }, 1000),
    );
    expectNear(
      [...gaps, depthGap({ ...depth, format: "16-bit" }, 1000) / 256],
      Array(4).fill(0.596),
      5e-4,
    );
  });

  test("reversed float32 keeps about z·2^−23, as real float32 values show", () => {
    const stored = (z) => Math.fround((0.1 * (10_000 - z)) / (z * 9999.9));
    for (const z of [1, 37, 1000]) {
      const gap = depthGap({ ...depth, format: "float32", reversed: true }, z);
      expectNear(gap / (z * 2 ** -23), 0.72, 0.28);
      const values = new Set(Array.from({ length: 1000 }, (_, n) => stored(z + (n * gap) / 10)));
      expectNear(values.size, 101, 1);
    }
  });

  test("that gap starts to fight at 1 km, and a tenth of it needs ten times the near plane", () => {
    expectNear(depthView(depth).fightsFrom, 1000, 0.1);
    expect(depthView({ ...depth, gap: 0.0596 }).suggestedNear).toBe(1);
    expect(depthView({ ...depth, format: "float32", reversed: true }).fightsFrom).toBeNull();
  });
});

describe("every stage", () => {
  const inLibrary = (name, scenario) => ({
    ...LIBRARY.find((preset) => preset.name === name),
    scenarios: [builtInScenario(scenario)],
  });

  test.each([
    ["Third person", "look around"],
    ["Platformer", "platforms"],
    ["Racing chase", "drifting lap"],
    ["Third person", "portal"],
  ])(
    "%s on %s: obstacles and bounds go out with it, so only rounding differs",
    (name, scenario) => {
      const { float32, float64, floatingOrigin } = figuresAt(1e4, inLibrary(name, scenario));
      expect(float64.maxError).toBeLessThan(1e-6);
      expect(float32.maxError).toBeGreaterThan(float32.step / 4);
      expect(float32.maxError).toBeLessThan(100 * float32.step);
      expect(floatingOrigin.maxError).toBeLessThan(float32.maxError);
    },
  );
});
