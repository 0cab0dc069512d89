/** What an audit tries, as scenarios. A spot that is kept is the very one that was judged. */
import { DEGREES } from "../../../common/units";
import type { Camera } from "../../../presets/schema/camera";
import type { Triple } from "../../../presets/schema/field";
import type { Scenario } from "../../../presets/schema/scenario";
import { Walker } from "../../scenario/play/walker";
import { DEFAULT_FPS } from "../../scenario/run";
import type { Route } from "./routes";
import type { Site } from "./site";
import { run, yawTowards } from "./steering";
import { DIRECTIONS } from "./words";

/** Seconds for which the camera may settle on a standing player. */
export const STANDING = 2;

/** Frames: of running at the most, of standing afterwards, and of all that with a fall at its end. */
const RUNNING = 1.5 * DEFAULT_FPS;
const RESTING = 0.3 * DEFAULT_FPS;
const LONGEST = 3 * DEFAULT_FPS;

/** Metres from a waypoint at which the runner turns to the next. */
const TURNING = 0.7;

/** Degrees to the left of −Z that this camera can be turned to. */
export function yawsOf({ orbit, heading }: Camera, { isSideOn }: Pick<Site, "isSideOn">): number[] {
  const count = (orbit || heading) && !isSideOn ? DIRECTIONS : 1;
  return Array.from({ length: count }, (_, at) => (at * 360) / DIRECTIONS);
}

/** A camera with a heading is turned by the way that the player faces, and others by the look. */
function turnsByLook({ orbit, heading }: Camera, { isSideOn }: Site): boolean {
  return Boolean(orbit) && !heading && !isSideOn;
}

function staged({ obstacles }: Site, duration: number, target: Scenario["target"]): Scenario {
  return { name: "", duration, body: "person", target, ...(obstacles.length > 0 && { obstacles }) };
}

export function standing(site: Site, camera: Camera, position: Triple, yaw: number): Scenario {
  const look = turnsByLook(camera, site) && { look: { yaw, pitch: 0 } };
  const keys = [{ t: 0, position, rotation: { yaw, pitch: 0, roll: 0 }, ...look }];
  return staged(site, STANDING, { kind: "keys", interpolation: "linear", onGround: false, keys });
}

function cut(value: number): number {
  return Math.round(value * 1e4) / 1e4 + 0;
}

/** The live-play character runs along a route, and stops. */
export function walking(site: Site, camera: Camera, from: Triple, route: Route): Scenario {
  const { points } = route;
  const walker = new Walker(site.underfoot, site.gait, from);
  const { position } = walker;
  walker.yaw = route.yaw / DEGREES;
  const buffer = new Float64Array(7 * LONGEST);
  const [t, x, y, z, yaw, grounded, lookYaw] = [0, 1, 2, 3, 4, 5, 6].map((column) =>
    buffer.subarray(column * LONGEST, (column + 1) * LONGEST),
  );
  // A fall out of the level is no fault of the camera's, so the walk ends where it last stood.
  let [count, next, rested] = [2, 0, 0];
  for (let frame = 0; frame < LONGEST && rested < RESTING && walker.falls === 0; frame++) {
    t[frame] = Math.round((frame / DEFAULT_FPS) * 1e9) / 1e9;
    x[frame] = cut(position.x);
    y[frame] = cut(position.y);
    z[frame] = cut(position.z);
    yaw[frame] = cut(walker.yaw * DEGREES);
    grounded[frame] = Number(walker.grounded);
    if (walker.grounded) count = Math.max(count, frame + 1);

    while ((points[next] - position.x) ** 2 + (points[next + 1] - position.z) ** 2 < TURNING ** 2)
      next += 2;
    const runs = next < points.length && frame < RUNNING;
    const heading = runs ? yawTowards(position, points[next], points[next + 1]) : 0;
    run(walker, heading, Number(runs), 1 / DEFAULT_FPS);
    if (!runs && walker.grounded) rested++;
  }
  const kept = (column: Float64Array): Float64Array => column.subarray(0, count);
  return staged(site, t[count - 1], {
    kind: "recording",
    t: kept(t),
    x: kept(x),
    y: kept(y),
    z: kept(z),
    yaw: kept(yaw),
    grounded: kept(grounded),
    ...(turnsByLook(camera, site) && { lookYaw: kept(lookYaw).fill(route.yaw) }),
  });
}
