import fc from "fast-check";
import { expect, test } from "vitest";
import { expectNear } from "../../tests/support/near";
import { evenly, logEvenly, presetWith, run, step } from "../../tests/support/rigs";
import { longestStableStep } from "./stability";

const limitOf = (follow) => longestStableStep(presetWith({ follow }).follow);

test.each([
  [{ solver: "semi-implicit-euler" }, 0.103553, 5e-7],
  [{ solver: "explicit-euler" }, 2 / 8, 1e-7],
  [{ solver: "rk4", dampingRatio: 0 }, Math.sqrt(8) / 8, 1e-9],
  [{ solver: "verlet", dampingRatio: 0 }, 2 / 8, 1e-9],
  [{ law: "interp-to", speed: 10, clamp: false }, 2 / 10, 1e-9],
])("%j is stable up to %d s", (follow, bound, tolerance) => {
  expectNear(limitOf(follow), bound, tolerance);
});

test("semi-implicit Euler is stable while k·dt² + 2c·dt < 4", () => {
  fc.assert(
    fc.property(logEvenly(0.1, 1e5), evenly(0, 10), (stiffness, dampingRatio) => {
      const dt = limitOf({ solver: "semi-implicit-euler", stiffness, dampingRatio });
      expectNear(stiffness * dt * dt + 4 * dampingRatio * Math.sqrt(stiffness) * dt, 4, 1e-8);
    }),
  );
});

test.each(["semi-implicit-euler", "explicit-euler", "verlet", "rk4"])(
  "a run of %s settles just under its bound and grows just over it",
  (solver) => {
    const follow = { solver, dampingRatio: 0.7 };
    const errorAt = (share) => {
      const timestep = { hz: 1 / (share * limitOf(follow)) };
      return Math.abs(run({ timestep, follow }, step(120)).trace.position[0].at(-1) - 10);
    };
    expect(errorAt(0.97)).toBeLessThan(0.01);
    expect(errorAt(1.03)).toBeGreaterThan(1000);
  },
);

test.each([{}, { dampingRatio: 0 }, { law: "lerp" }, { law: "smooth-damp" }, { law: "interp-to" }])(
  "%j is stable at any step",
  (follow) => expect(limitOf(follow)).toBe(Infinity),
);
