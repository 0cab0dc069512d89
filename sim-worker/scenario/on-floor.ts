/** The height of a level's floor along a keyed path. */
import { RigInput } from "../kernel/rig/io";
import { lastAtOrBefore } from "../kernel/search";
import { lerp, Vec3 } from "../kernel/vec3";
import { surfaceHeight } from "../level/floor";
import type { MeshSolid } from "../level/mesh-solid";
import { TIME_TOLERANCE, type TargetMotion } from "./motion";

/** Seconds between looks at the floor. A step is climbed evenly between two. */
const LOOK = 1 / 20;

/** Metres that the floor may rise between two looks, on top of a slope of 45°. */
const CLIMB = 0.4;

/**
 * Each look starts from the floor of the one before, and the first from `height`. So a path keeps
 * to its storey, and goes under a bridge and not over it. Over a hole it keeps its height.
 */
export function floorAlong(
  path: TargetMotion,
  end: number,
  mesh: MeshSolid,
  height: number,
): (time: number, before?: boolean) => number {
  const looks = Array.from({ length: Math.ceil(end / LOOK) + 1 }, (_, at) => ({
    time: at * LOOK,
    before: false,
  }))
    .concat(
      path.jumps.flatMap((time) => [
        { time, before: true },
        { time, before: false },
      ]),
    )
    .sort((a, b) =>
      Math.abs(a.time - b.time) > TIME_TOLERANCE
        ? a.time - b.time
        : Number(b.before) - Number(a.before),
    );
  const [target, from] = [new RigInput(), new Vec3()];
  const heights = looks.map(({ time, before }, index) => {
    path.sample(target, time, before);
    const { x, z } = target.position;
    const slope = index > 0 ? Math.min(1, Math.hypot(x - from.x, z - from.z)) : 0;
    return (height = surfaceHeight(mesh, from.set(x, height + CLIMB + slope, z)) ?? height);
  });
  const times = Float64Array.from(looks, ({ time }) => time);
  return (time, before) => {
    const at = Math.max(
      0,
      lastAtOrBefore(times, before ? time - TIME_TOLERANCE : time + TIME_TOLERANCE),
    );
    const share = (time - times[at]) / (times[at + 1] - times[at]);
    return share > 0 && share < Infinity
      ? lerp(heights[at], heights[at + 1], Math.min(1, share))
      : heights[at];
  };
}
