/** The second part of an audit, which any number of workers share: runs the camera at each place. */
import { InputError } from "../../../common/input-error";
import type { Triple } from "../../../presets/schema/field";
import type { Scenario } from "../../../presets/schema/scenario";
import { Vec3 } from "../../kernel/vec3";
import { FAULT_BITS, FAULTS, type Fault } from "../../measure/picture/faults";
import { sightFor } from "../../measure/picture/picture";
import { popsOf } from "../../measure/picture/pops";
import type { Sight } from "../../measure/picture/sight";
import { Player } from "../../scenario/player";
import { DEFAULT_FPS, runScenario } from "../../scenario/run";
import { targetMotion } from "../../scenario/target-motion";
import { readVector } from "../../scenario/trace";
import { standing, STANDING, walking, yawsOf } from "./scenes";
import { siteOf, type AuditSubject, type Site } from "./site";
import { toMillimetres, type Place } from "./survey";

/** Metres in a step. A camera that moves less has settled. */
const AT_REST = 1e-5;

/** What was found at one place. A fault has a bit for each direction in which it shows. */
export interface Outcome extends Record<Fault, number> {
  pops: number;
  /** Seconds that its walks take. */
  seconds: number;
  /** Metres in the largest pop, the index of the route that has it, and where the feet then are. */
  largestPop: number;
  poppingRoute: number;
  poppedAt: Triple;
}

/** The faults of the picture once the camera has come to rest, as a sum of `FAULT_BITS`. */
function judgeSettled({ camera }: AuditSubject, site: Site, scene: Scenario, sight: Sight): number {
  const player = new Player(camera, scene, {
    motion: targetMotion(scene),
    sweep: site.level.sweep,
  });
  const { pose, target } = player;
  const before = new Vec3();
  for (let frame = 1, steps = 0; frame <= STANDING * DEFAULT_FPS; frame++) {
    before.copy(pose.position);
    player.frame(frame / DEFAULT_FPS, 1 / DEFAULT_FPS);
    // A frame shows the tick before the latest, so the first tick's move is seen after the second.
    if (player.steps === 0 || (steps += player.steps) < 2) continue;
    if (before.subtract(before, pose.position).length() < AT_REST) break;
  }
  sight.eye.copy(pose.position);
  sight.rotation.copy(pose.rotation);
  sight.target.copy(target.position);
  sight.setLens(pose.lens.fov, pose.lens.height);
  return sight.judge();
}

/** Each place starts afresh, so it does not matter how they are shared out. */
export function tryPlaces(request: AuditSubject & { places: Place[] }): Outcome[] {
  const { camera, goals, places } = request;
  const site = siteOf(request);
  const sight = sightFor({ camera, level: site.level }, request);
  const yaws = yawsOf(camera, site);
  return places.map(({ position, routes }) => {
    const faults = { offScreen: 0, hidden: 0, tooClose: 0, clipped: 0 };
    for (const [direction, yaw] of yaws.entries()) {
      const bits = judgeSettled(request, site, standing(site, camera, position, yaw), sight);
      for (const fault of FAULTS) if (bits & FAULT_BITS[fault]) faults[fault] |= 1 << direction;
    }
    const walked = { pops: 0, seconds: 0, largestPop: 0, poppingRoute: 0, poppedAt: position };
    for (const [index, route] of routes.entries()) {
      const run = runScenario(request, walking(site, camera, position, route));
      if (run.diverged) throw new InputError("The camera is unstable. Mend its timestep first.");
      walked.seconds += run.scenario.duration;
      for (const { distance, frame } of popsOf(run, goals.popSpeed)) {
        walked.pops++;
        if (distance <= walked.largestPop) continue;
        walked.largestPop = distance;
        walked.poppingRoute = index;
        walked.poppedAt = toMillimetres(readVector(new Vec3(), run.trace.target, frame));
      }
    }
    return { ...faults, ...walked };
  });
}
