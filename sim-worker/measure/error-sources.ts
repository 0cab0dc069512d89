import { mapAxes } from "../../presets/schema/field";
import type { Follow } from "../../presets/schema/follow";
import { stiffnessFromSmoothTime } from "../kernel/spring/conversions";
import { rateFromLerp } from "../kernel/spring/first-order";
import { DEFAULT_FPS, rerun, type Run } from "../scenario/run";
import { distanceBetween } from "../scenario/trace";
import { spreadOf } from "./spread";

/** 1/s. Stands for a law that closes its whole gap at once. */
const INSTANT_RATE = 1e6;

/** The two things that make a step's length matter, each in metres. */
interface ErrorSources {
  /** How far the law's arithmetic strays from the exact solution of the same law. */
  integration: number;
  /** The spread that is left with exact arithmetic, because the target is seen once a step. */
  sampling: number;
}

/** The same law, seeing the target in the same way, but solved exactly for any step length. */
function exactTwin(follow: Follow): Follow {
  switch (follow.law) {
    case "spring":
      return { ...follow, solver: "exact" };
    case "exponential":
      return follow;
    case "lerp": {
      const toRate = (factor: number): number =>
        Math.min(INSTANT_RATE, rateFromLerp(factor, DEFAULT_FPS));
      return { ...follow, law: "exponential", rate: mapAxes(follow.factor, toRate) };
    }
    case "interp-to":
      return { ...follow, law: "exponential", rate: follow.speed };
    case "smooth-damp":
      return {
        ...follow,
        law: "spring",
        solver: "exact",
        targetSampling: "hold",
        dampingRatio: 1,
        feedForward: 0,
        stiffness: mapAxes(follow.smoothTime, stiffnessFromSmoothTime),
      };
  }
}

export function errorSources(runs: readonly Run[]): ErrorSources {
  let integration = 0;
  const twins = runs.map((run) => {
    const { camera, trace } = run;
    const twin = rerun(run, { ...camera, follow: exactTwin(camera.follow) });
    for (let frame = 0; frame < trace.t.length; frame++) {
      const gap = distanceBetween(trace.position, frame, twin.trace.position, frame);
      if (gap > integration && gap < Infinity) integration = gap;
    }
    return twin;
  });
  return { integration, sampling: spreadOf(twins).distance };
}
