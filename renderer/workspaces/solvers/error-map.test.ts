import { expect, test } from "vitest";
import { DEFAULT_BENCH } from "../../../sim-worker/studies/solvers/bench";
import { solversStudy } from "../../../sim-worker/studies/solvers/study";
import { lowestTrustedRate } from "./error-map";

test("no rate is called good at which the solver is unstable, however slowly its error grows", () => {
  const spring = { stiffness: 1, dampingRatio: 0 };
  const study = solversStudy({ settings: DEFAULT_BENCH, spring });
  const [, explicitEuler, semiImplicit] = study.solvers;
  // With no damping, explicit Euler gains energy at any step.
  expect(lowestTrustedRate(study, explicitEuler, 1)).toBeNull();
  expect(lowestTrustedRate(study, semiImplicit, 1)).toBeGreaterThan(0);
});
