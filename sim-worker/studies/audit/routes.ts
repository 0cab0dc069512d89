/** The short walks that lead from a place to its neighbours. */
import { DEGREES } from "../../../common/units";
import type { Foothold } from "./footholds";
import { yawTowards } from "./steering";
import { DIRECTIONS } from "./words";

/** Metres along the lattice, which is a second's run or a little less, and between waypoints. */
const LENGTH = 7;
const WAYPOINT_GAP = 1;

/** Radians. Headings that go up by this never repeat, and are evenly spread at any count. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Degrees between the view and the run, on a place's second walk. The first is seen from behind. */
const VIEWS = [90, -90, 180, 45, -135, -45, 135];

export interface Route {
  /** Degrees to the left of −Z that the camera faces at the start. */
  yaw: number;
  /** The X and Z of each waypoint in turn. */
  points: number[];
}

/** It keeps as near to a straight line as it can, so it follows a wall round a corner or to a door. */
function trail(first: Foothold, heading: number, step: number): Foothold[] {
  const goalX = first.feet.x - LENGTH * Math.sin(heading);
  const goalZ = first.feet.z - LENGTH * Math.cos(heading);
  const path = [first];
  for (let gone = 0; gone < LENGTH; gone += step) {
    let [best, least] = [first, Infinity];
    for (const next of path[path.length - 1].next) {
      if (!next || next.place < 0 || path.includes(next)) continue;
      const left = (next.feet.x - goalX) ** 2 + (next.feet.z - goalZ) ** 2;
      if (left < least) [best, least] = [next, left];
    }
    if (best === first) break;
    path.push(best);
  }
  return path;
}

/** Two for each place, in opposite directions. `index` turns them, so that neighbours differ. */
export function routesFrom(first: Foothold, index: number, step: number): Route[] {
  const stride = Math.ceil(WAYPOINT_GAP / step);
  const notch = 360 / DIRECTIONS;
  return [0, VIEWS[index % VIEWS.length]].flatMap((view, walk) => {
    const path = trail(first, index * GOLDEN_ANGLE + walk * Math.PI, step);
    const last = path.length - 1;
    const waypoints = path.filter((_, at) => at > 0 && (last - at) % stride === 0);
    if (waypoints.length === 0) return [];
    const { x, z } = path[last].feet;
    const notches = Math.round((yawTowards(first.feet, x, z) * DEGREES + view) / notch);
    return {
      yaw: ((notches + DIRECTIONS) % DIRECTIONS) * notch,
      points: waypoints.flatMap(({ feet }) => [feet.x, feet.z]),
    };
  });
}
