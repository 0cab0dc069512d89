import { Quat } from "../../kernel/quat";
import { Vec3 } from "../../kernel/vec3";
import { runScenario, type Run } from "../../scenario/run";
import { distanceBetween, readRotation, type Trace } from "../../scenario/trace";
import { DEGREES, formatLength } from "../../units";
import { finding, toFix, withRemedy, type Finding, type Remedy } from "./finding";

/** Metres. A smaller push passes for framing. */
const NOTICEABLE_PUSH = 0.25;

/** Radians. A view that is tilted less is side on, where being held above the floor is the point. */
const SIDE_ON = 5 / DEGREES;

const KEEP_CAMERA: Remedy = {
  label: "Keep the camera inside instead",
  apply: ({ framing: { bounds } }) => {
    if (bounds) bounds.keep = "camera";
  },
};

/** Whether the level's plane is ever an upright one, as it is for a view along the ground. */
function looksAlongGround(trace: Trace): boolean {
  const [turn, forward] = [new Quat(), new Vec3()];
  return trace.t.some((_, frame) => {
    const { x, y, z } = readRotation(turn, trace, frame).forward(forward);
    return Math.abs(y) + 1e-6 < Math.max(Math.abs(x), Math.abs(z));
  });
}

/** Bounds on the view's edges, for a view that has no steady edges on the level. */
export function boundsOnView({ preset, scenario, frames, trace }: Run): Finding | null {
  const { framing, heading, orbit, lens } = preset;
  if (framing.bounds?.keep !== "view") return null;
  const [x, y, z] = framing.offset.map((each, axis) => each - framing.aimOffset[axis]);
  const isTilted = Math.atan2(Math.abs(y), Math.hypot(x, z)) > SIDE_ON;
  const turner = heading ? "Heading" : orbit ? "Orbit" : null;
  if (!turner && !(isTilted && lens.projection === "perspective")) return null;
  if (!looksAlongGround(trace)) return null;

  const cured = runScenario(withRemedy(preset, KEEP_CAMERA), scenario, frames).trace.followed;
  // A view that cannot turn is meant to stop at the level's sides, so only its height is judged.
  const pushes = trace.t.map((_, frame) =>
    turner
      ? distanceBetween(trace.followed, frame, cured, frame)
      : Math.abs(trace.followed[1][frame] - cured[1][frame]),
  );
  const pushed = pushes.filter((push) => push > NOTICEABLE_PUSH);
  if (pushed.length <= (turner ? 0 : pushes.length / 2)) return null;
  const most = pushed.reduce((a, b) => Math.max(a, b));
  return finding({
    id: "bounds-on-view",
    severity: turner ? "error" : "warning",
    symptom: turner
      ? `The bounds throw the camera up to ${formatLength(most)} out of place.`
      : `The bounds hold the camera up to ${formatLength(most)} off its height.`,
    cause: turner
      ? `They keep the view's edges inside, and ${turner} swings those edges across the level.`
      : "They keep the view's edges inside, and a perspective view along the ground reaches far above and below its target.",
    scenario: scenario.name,
    time: trace.t[pushes.indexOf(most)],
    fix: toFix(preset, KEEP_CAMERA),
  });
}
