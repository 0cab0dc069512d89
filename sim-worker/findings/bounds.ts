import type { Camera } from "../../presets/schema/camera";
import { Quat } from "../kernel/quat";
import { lastAtOrBefore } from "../kernel/search";
import { Vec3, type Triple } from "../kernel/vec3";
import { TIME_TOLERANCE } from "../scenario/motion";
import { rerun, type Run } from "../scenario/run";
import { distanceBetween, readRotation, type Trace } from "../scenario/trace";
import { DEGREES, formatLength } from "../../common/units";
import { orthographicHeight, SCREEN_HEIGHT, SCREEN_WIDTH } from "../scenario/viewing";
import { AXES } from "../measure/stability";
import { edited, type Diagnosis, type Edit, type Remedy } from "./finding";

/** Metres. A smaller push passes for framing. */
const NOTICEABLE_PUSH = 0.25;

/** Radians. A view that is tilted less is side on, where being held above the floor is the point. */
const SIDE_ON = 5 / DEGREES;

const KEEP_CAMERA: Edit<Camera> = {
  label: "Keep the camera inside instead",
  apply: ({ framing }) => framing.bounds && void (framing.bounds.keep = "camera"),
};

const KEEP_VIEW: Remedy = {
  label: "Keep the view's edges inside",
  detail: "Where the level is smaller than the view, the view stays in its middle.",
  apply: ({ framing }) => framing.bounds && void (framing.bounds.keep = "view"),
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
export function boundsOnView(run: Run): Diagnosis | null {
  const { camera, scenario, trace } = run;
  const { framing, heading, orbit, lens } = camera;
  if (framing.bounds?.keep !== "view") return null;
  const [x, y, z] = framing.offset.map((each, axis) => each - framing.aimOffset[axis]);
  const isTilted = Math.atan2(Math.abs(y), Math.hypot(x, z)) > SIDE_ON;
  const turner = heading ? "Heading" : orbit ? "Orbit" : null;
  if (!turner && !(isTilted && lens.projection === "perspective")) return null;
  if (!looksAlongGround(trace)) return null;

  const cured = rerun(run, edited(camera, KEEP_CAMERA)).trace.followed;
  // A view that cannot turn is meant to stop at the level's sides, so only its height is judged.
  const pushes = trace.t.map((_, frame) =>
    turner
      ? distanceBetween(trace.followed, frame, cured, frame)
      : Math.abs(trace.followed[1][frame] - cured[1][frame]),
  );
  const pushed = pushes.filter((push) => push > NOTICEABLE_PUSH);
  if (pushed.length <= (turner ? 0 : pushes.length / 2)) return null;
  const most = pushed.reduce((a, b) => Math.max(a, b));
  return {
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
    size: most,
    remedies: () => [KEEP_CAMERA],
  };
}

/** Metres that an orthographic view shows past `bounds` on a frame, in the plane of its target. */
function shownPast(
  { camera, trace }: Run,
  frame: number,
  bounds: Record<"min" | "max", Triple>,
): number {
  const turn = readRotation(new Quat(), trace, frame);
  const half = orthographicHeight(camera.lens) / 2;
  const [right, up, forward] = [
    new Vec3().set((half * SCREEN_WIDTH) / SCREEN_HEIGHT, 0, 0),
    new Vec3().set(0, half, 0),
    new Vec3().set(0, 0, -1),
  ].map((each) => turn.rotate(each, each).toTriple());
  // The level's plane lies across the world axis nearest to the line of sight.
  const depth = [1, 2, 0].reduce((a, b) =>
    Math.abs(forward[b]) > Math.abs(forward[a]) + 1e-6 ? b : a,
  );
  const arm = trace.position.map((column, axis) => column[frame] - trace.followed[axis][frame]);
  const past = AXES.filter((axis) => axis !== depth).map((axis) => {
    const onPlane = (way: number[]): number =>
      way[axis] - (way[depth] * forward[axis]) / forward[depth];
    const middle = trace.followed[axis][frame] + onPlane(arm);
    const reach = Math.abs(onPlane(right)) + Math.abs(onPlane(up));
    return Math.max(middle + reach - bounds.max[axis], bounds.min[axis] - (middle - reach));
  });
  return Math.max(...past);
}

/** Bounds on the camera itself, for an orthographic view whose edges could be kept in instead. */
export function viewPastBounds(run: Run): Diagnosis | null {
  const { camera, scenario, trace } = run;
  const { framing, heading, orbit, lens } = camera;
  const { bounds } = framing;
  if (bounds?.keep !== "camera" || lens.projection !== "orthographic") return null;
  if ((heading || orbit) && looksAlongGround(trace)) return null;
  const moves = (scenario.events ?? []).filter((event) => event.kind === "bounds");
  const times = moves.sort((a, b) => a.t - b.t).map(({ t }) => t);
  const past = trace.t.map((time, frame) =>
    shownPast(run, frame, moves[lastAtOrBefore(times, time + TIME_TOLERANCE)] ?? bounds),
  );
  const most = past.reduce((a, b) => Math.max(a, b), 0);
  if (most <= NOTICEABLE_PUSH) return null;
  const height = orthographicHeight(lens);
  return {
    id: "view-past-bounds",
    severity: "warning",
    symptom: `The view shows up to ${formatLength(most)} past the edge of the level.`,
    cause: `The bounds keep only the camera inside, and an orthographic view reaches all round it: this one is ${formatLength((height * SCREEN_WIDTH) / SCREEN_HEIGHT)} wide and ${formatLength(height)} high.`,
    scenario: scenario.name,
    time: trace.t[past.indexOf(most)],
    size: most,
    remedies: () => [KEEP_VIEW],
  };
}
