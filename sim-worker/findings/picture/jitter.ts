/** Shake on screen that none of the findings about clocks explains. */
import { formatLength, formatNumber, formatPixels, formatSeconds } from "../../../common/units";
import { POP_SPEED } from "../../../presets/schema/goals";
import { lastAtOrBefore } from "../../kernel/search";
import { allowancesOf, worstStutter, type Allowances, type Stutter } from "../../measure/jitter";
import { loneJumps, popsOf } from "../../measure/picture/pops";
import { pixelsPerMetre, targetOnScreen } from "../../measure/screen";
import { rerun, runScenario, type Run } from "../../scenario/run";
import type { Diagnosis, Explanation, Remedy } from "../finding";
import { exactSpring, FIXED_TICK, HOW_TO_INTERPOLATE, type KeptFeel } from "../remedies";
import { obstacleAt } from "./blame";
import { copingRemedies } from "./remedies";

/** Pixels. A smaller shake is lost in the picture. */
const VISIBLE_SHAKE = 1;

/** Seconds on either side of a pop at a wall in which a shake is part of it. */
const AROUND_A_POP = [-0.25, -0.2, -0.15, -0.1, -0.05, 0, 0.05, 0.1, 0.15, 0.2, 0.25];

/** Unlike a lone jump, a target's steps are no excuse. */
function excusesOf(run: Run): Allowances {
  const pops = run.camera.collision && run.level ? popsOf(run, POP_SPEED.initial) : [];
  const boomMoves = [
    ...run.boomMoves,
    ...pops.flatMap(({ time }) => AROUND_A_POP.map((by) => time + by)),
  ];
  return allowancesOf({
    ...run,
    boomMoves,
    motion: { ...run.motion, jumps: loneJumps(run.motion) },
  });
}

/** In pixels: the target's shake on screen or, if that is much more, the whole view's. */
function shakeOf(run: Run): Stutter {
  const { t, position } = run.trace;
  const { x, y } = targetOnScreen(run.camera, run.trace);
  const excuses = excusesOf(run);
  const target = worstStutter(t, [x, y], excuses);
  const view = worstStutter(t, position, excuses);
  const size = view.size * pixelsPerMetre(run.camera);
  return size > 2 * target.size ? { ...view, size } : target;
}

function smoothKeys(name: string): Remedy {
  return {
    label: "Move the target smoothly between its keys",
    detail: `This changes the test scenario only. ${HOW_TO_INTERPOLATE}`,
    apply: (_, { scenarios }) => {
      const target = scenarios.find((each) => each.name === name)?.target;
      if (target?.kind === "keys") target.interpolation = "linear";
    },
  };
}

function explain(run: Run, time: number, feel: KeptFeel): Explanation {
  const { camera, scenario, trace, fps } = run;
  const steps = worstStutter(trace.t, trace.target, excusesOf(run)).size;
  if (steps * pixelsPerMetre(camera) >= VISIBLE_SHAKE / 2) {
    return {
      cause: `The target itself moves in steps: from one frame to the next it is up to ${formatLength(steps)} off a smooth path. A camera can shake with it or let it shake, but cannot hide that.`,
      advice: HOW_TO_INTERPOLATE,
      remedies: () => [smoothKeys(scenario.name)],
    };
  }
  if (
    camera.collision &&
    shakeOf(rerun(run, { ...camera, collision: undefined })).size < VISIBLE_SHAKE
  ) {
    const cause = `Collision rattles the camera against ${obstacleAt(run, lastAtOrBefore(trace.t, time))}.`;
    return { cause, remedies: () => copingRemedies(camera) };
  }
  const remedies = (): Remedy[] => [exactSpring(camera, feel), FIXED_TICK];
  const steady = runScenario(run, { ...scenario, pacing: undefined }, { fps });
  if (shakeOf(steady).size >= VISIBLE_SHAKE) {
    const cause =
      "The frames are even and the target is smooth, so the camera's own steps cause it: it goes too far on one, and comes back on the next.";
    return { cause, step: "timestep", remedies };
  }
  const lengths = trace.t
    .map((time, frame) => time - trace.t[frame - 1])
    .filter((dt) => dt > 0)
    .sort();
  return {
    cause: `The frames are uneven, from ${formatSeconds(lengths[0])} to ${formatSeconds(lengths[lengths.length - 1])}, and the way it follows trails the target by a different distance after each.`,
    step: "timestep",
    remedies,
  };
}

export function jitter(runs: readonly Run[], feel: KeptFeel): Diagnosis | null {
  const shakes = runs.map((run) => ({ run, ...shakeOf(run) }));
  const { run, size, time } = shakes.reduce((a, b) => (b.size > a.size ? b : a));
  if (size < VISIBLE_SHAKE) return null;
  return {
    id: "jitter",
    severity: "warning",
    symptom: `The picture shakes by ${formatPixels(size)} at ${formatNumber(run.fps)} fps.`,
    cause: "",
    scenario: run.scenario.name,
    time,
    size,
    explain: () => explain(run, time, feel),
  };
}
