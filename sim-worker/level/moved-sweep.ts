import { Sweep, type SweepCallback } from "../kernel/rig/io";
import type { Vec3 } from "../kernel/vec3";

/** `sweep`, for a rig whose origin is at `origin` in the level. `origin` may keep moving. */
export function movedSweep(sweep: SweepCallback, origin: Vec3): SweepCallback {
  const inLevel = new Sweep();
  return (asked) => {
    const { x, y, z } = asked.origin;
    inLevel.origin.set(x + origin.x, y + origin.y, z + origin.z);
    inLevel.direction.copy(asked.direction);
    inLevel.length = asked.length;
    inLevel.radius = asked.radius;
    if (!sweep(inLevel)) return false;
    asked.distance = inLevel.distance;
    asked.normal.copy(inLevel.normal);
    asked.startedInside = inLevel.startedInside;
    return true;
  };
}
