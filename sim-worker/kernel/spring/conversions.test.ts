import { test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import * as spring from "./conversions";
import { stepSpring } from "./exact";
import * as firstOrder from "./first-order";

test("k = 64 and ζ = 1 are c = 16, 1.273 Hz and a smooth time of 0.25 s, and back", () => {
  expectNear(spring.coefficientFromSpring({ stiffness: 64, dampingRatio: 1 }), 16, 0);
  expectNear(spring.frequencyFromStiffness(64), 1.2732395, 1e-7);
  expectNear(spring.smoothTimeFromStiffness(64), 0.25, 0);
  expectNear(spring.stiffnessFromFrequency(4 / Math.PI), 64, 1e-13);
  expectNear(spring.stiffnessFromSmoothTime(0.25), 64, 0);
  expectNear(spring.ratioFromCoefficient(12, 48), 0.866, 5e-5);
});

test("an overshoot of 16.3034% means ζ = 0.5", () => {
  expectNear(spring.ratioFromOvershoot(0.163034), 0.5, 1e-6);
});

test("a lerp of 0.1 at 60 fps has rate 6.321631", () => {
  expectNear(firstOrder.rateFromLerp(0.1, 60), 6.321631, 5e-7);
});

test("a spring with ζω = 2·ln 2 / H still has 59.7% to go at H", () => {
  const critical = { stiffness: ((2 * Math.LN2) / 0.3) ** 2, dampingRatio: 1 };
  expectNear(stepSpring(critical, { position: 1, velocity: 0 }, 0, 0.3).position, 0.597, 5e-4);
});

test("for ζ = 1, equal lag gives rate = ω/2 and equal time to 99% gives 0.694ω", () => {
  expectNear(4 / Math.sqrt(firstOrder.stiffnessFromDelay(1 / 4, 1)), 0.5, 1e-15);
  expectNear(4 / Math.sqrt(firstOrder.stiffnessFromArrival(4)), 0.694, 5e-4);
});

test("ζ = 1 settles to 2% at ωt = 5.83392", () => {
  expectNear(firstOrder.criticalPhaseAt(0.02), 5.83392, 5e-6);
});
