import { describe, expect, test } from "vitest";
import { builtInScenario } from "../../../presets/built-in-scenarios";
import { DEFAULT_BENCH } from "./bench";
import { expectNear } from "../../../tests/support/near";
import { run } from "../../../tests/support/rigs";
import { ratioFromCoefficient } from "../../kernel/spring/conversions";
import { solversStudy } from "./study";
import { solversView } from "./view";

const request = (values, spring = { stiffness: 64, dampingRatio: 1 }) => ({
  settings: { ...DEFAULT_BENCH, ...values },
  spring,
});
const bySolver = (list) => Object.fromEntries(list.map((each) => [each.solver, each]));
const runsOf = (values) => bySolver(solversView(request(values)).runs);
const studyOf = (...args) => bySolver(solversStudy(request(...args)).solvers);

test("in free fall at 10 Hz, one Euler ends 4.905 m high and the other as low, and the rest are exact", () => {
  const runs = runsOf({ problem: "fall", hz: 10 });
  expectNear(
    Object.values(runs).map(({ error }) => error.at(-1)),
    [0, 4.905, -4.905, 0, 0],
    1e-9,
  );
  expectNear(runs["explicit-euler"].energyError, 0.04905, 1e-12);
  expectNear([runs.verlet.worstError, runs.rk4.worstError], [0, 0], 1e-9);
  for (const gravity of [9.80665, 9.78033]) {
    expectNear(
      runsOf({ problem: "fall", hz: 10, gravity }).rk4.positions.at(-1),
      100 - 50 * gravity,
      1e-9,
    );
  }
});

test.each([
  // mg ÷ 6πηr, and √(2mg ÷ CdρA).
  [{ drag: "stokes", medium: "glycerine", radius: 0.002, mass: 0.00026 }, 0.047984, [0, 1]],
  [{ drag: "newton", medium: "air", radius: 0.05, mass: 0.1 }, 21.0107, [1000, Infinity]],
])("%o has its terminal speed, and RK4 meets its closed form", (values, speed, [least, most]) => {
  const { terminal, runs } = solversView(request({ problem: "fall", hz: 1000, ...values }));
  expectNear(terminal.speed / speed, 1, 1e-4);
  expect(terminal.reynolds > least && terminal.reynolds < most).toBe(true);
  const { worstError, positions } = bySolver(runs).rk4;
  expect(worstError).toBeLessThan(1e-8);
  expectNear(((positions.at(-2) - positions.at(-1)) * 1000) / speed, 1, 1e-3);
});

test("a bounce keeps e² of its energy at each contact, and explicit Euler makes some up", () => {
  const runs = runsOf({ problem: "bounce", restitution: 0.8, hz: 60 });
  for (const solver of ["exact", "verlet", "rk4"]) {
    expectNear(runs[solver].energyKept.slice(0, 5), Array(5).fill(0.64), 1e-9);
    expect(runs[solver].worstError).toBeLessThan(1e-9);
  }
  expect(runs["explicit-euler"].energyKept[1]).toBeGreaterThan(0.65);
  expect(runsOf({ problem: "bounce", findsContact: false }).rk4.worstError).toBeGreaterThan(0.01);
});

test("a flight too short for the steps to see is not measured", () => {
  // From 5 m with e = 0.3, the flights last 18.2, 5.5, 1.6 and 0.5 steps of 1/30 s.
  const { energyKept } = runsOf({ problem: "bounce", restitution: 0.3, hz: 30 }).exact;
  expect(energyKept).toHaveLength(2);
  expectNear(energyKept, [0.09, 0.09], 1e-9);
});

test.each([
  [0.2, 2.548, 6.371],
  [0.5, 1.019, 2.548],
  [0.8, 0.637, 1.593],
])("from 5 m/s with μ = %f, a slide stops after %f s and %f m", (friction, seconds, metres) => {
  const { exact, verlet } = runsOf({ problem: "slide", friction, hz: 1000 });
  expectNear([exact.positions.at(-1), verlet.positions.at(-1)], [metres, metres], 5e-4);
  expectNear(verlet.t[verlet.energy.indexOf(0)], seconds, 1.5e-3);
});

test("with k = 48 and c = 12 under a force of 58, a spring rests 1.2083 from its anchor", () => {
  expectNear(ratioFromCoefficient(12, 48), 0.866, 5e-4);
  for (const { positions } of Object.values(runsOf({ problem: "loaded", hz: 200 })))
    expectNear(positions.at(-1), 1.2083, 3e-4);
});

test("on a damped spring the orders are 1, 1, 2 and 4, and the Eulers' limits are the analytic ones", () => {
  const [exact, ...others] = Object.values(studyOf({}));
  expect([exact.order, exact.stableBelow]).toEqual([null, null]);
  // RK4 is measured at longer steps, to stay clear of rounding, where the next term still shows.
  expectNear(
    others.map(({ order }, at) => order / [1, 1, 2, 4][at]),
    [1, 1, 1, 1],
    0.025,
  );
  expectNear([others[0].stableBelow, others[1].stableBelow], [2 / 8, 0.103553], 1e-6);
});

test("with no damping, explicit Euler is never stable, and RK4 is up to 2√2/ω", () => {
  const study = studyOf({}, { stiffness: 100, dampingRatio: 0 });
  expect(study["explicit-euler"].stableBelow).toBe(0);
  expectNear([study.verlet.stableBelow, study.rk4.stableBelow], [0.2, 0.2 * Math.SQRT2], 1e-6);
});

test("a solver that overflows at every step tried blows up, and is not exact", () => {
  // Stokes drag stops this ball in m ÷ 6πηr = 75 ns, far inside the shortest step.
  const ball = { problem: "fall", drag: "stokes", medium: "glycerine", radius: 0.5, mass: 1e-6 };
  const [, ...others] = Object.values(studyOf(ball));
  expect(others.map(({ order }) => order)).toEqual(Array(4).fill("blows up"));
});

test("the map's error in free fall is g·dt·t/2", () => {
  const { solvers, size } = solversStudy(request({ problem: "fall" }));
  const dt = 0.001 * 500 ** (0.5 / size.rows);
  expectNear(
    10 ** bySolver(solvers)["explicit-euler"].errors[size.columns / 2 - 1] / ((9.81 * dt * 5) / 2),
    1,
    1e-3,
  );
});

describe("a chain", () => {
  test("keeps its energy in the converged run if it has no damping", () => {
    const { energy } = runsOf({ problem: "chain", linkDamping: 0 }).exact;
    expectNear(
      energy.map((each) => each / (9.81 * 3)),
      energy.map(() => 1),
      1e-5,
    );
  });

  test("of rigid links is held to the tolerance, and less well with fewer iterations", () => {
    const stretchWith = (iterations) =>
      runsOf({ problem: "chain", hasConstraints: true, hz: 120, iterations })["semi-implicit-euler"]
        .stretch;
    expect(stretchWith(50)).toBeLessThanOrEqual(0.001);
    expect(stretchWith(1)).toBeGreaterThan(0.002);
  });

  test("converges at each solver's order, and is stable up to about 2/ω of its stiffest swing", () => {
    const study = studyOf({ problem: "chain", linkDamping: 0.5 });
    expectNear(
      ["semi-implicit-euler", "verlet", "rk4"].map((solver) => study[solver].order),
      [1, 2, 4],
      0.25,
    );
    expectNear(study["semi-implicit-euler"].stableBelow, 1 / Math.sqrt(400), 0.012);
  });
});

test("the fall, bounce and slide are target motions", () => {
  const targetOf = (name) => run({}, builtInScenario(name), 100).trace.target;
  expectNear(targetOf("fall")[1][100], 10 - 9.81 / 2, 1e-12);
  expect(targetOf("fall")[1].at(-1)).toBe(0);
  expectNear(Math.max(...targetOf("bounce")[1].slice(110)), 0.64 * 5, 1e-3);
  expectNear(targetOf("slide")[0].at(-1), 2.548, 1e-3);
});
