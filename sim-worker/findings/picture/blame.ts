/** Finds the stage that causes a fault, by running the scenario again without each in turn. */
import type { Camera } from "../../../presets/schema/camera";
import { Vec3 } from "../../kernel/vec3";
import { runScenario, type Run } from "../../scenario/run";
import { readVector } from "../../scenario/trace";
import { edited } from "../finding";
import { whatIf, type Viewing } from "./viewing";

/** How to take each suspect out of a camera. Doing so to one that lacks it changes nothing. */
const WITHOUT = {
  bounds: ({ framing }) => void delete framing.bounds,
  collision: (camera) => void delete camera.collision,
  maxSpeed: ({ follow }) => void (follow.maxSpeed = null),
  maxLag: ({ follow }) => void (follow.maxLag = null),
  screen: ({ framing }) => void delete framing.screen,
  lookAhead: ({ framing }) => void delete framing.lookAhead,
  deadZone: ({ framing }) => void delete framing.deadZone,
  holdHeight: ({ framing }) => void delete framing.holdHeight,
  heading: (camera) => void delete camera.heading,
  orbit: (camera) => void delete camera.orbit,
  aim: (camera) => void delete camera.aim,
} satisfies Record<string, (camera: Camera) => void>;

export type Suspect = keyof typeof WITHOUT;

/** Seconds past a fault for which a scenario is run again. */
const RUN_ON = 0.25;

/** The first suspect without which the fault, which is over at time `end`, does not happen. */
export function blame<Some extends Suspect>(
  viewing: Viewing,
  suspects: readonly Some[],
  end: number,
  isGone: (viewing: Viewing) => boolean,
): Some | undefined {
  const { camera, scenario } = viewing.run;
  const duration = Math.min(scenario.duration, end + RUN_ON);
  return suspects.find((suspect) => {
    const changed = edited(camera, { label: suspect, apply: WITHOUT[suspect] });
    const events = scenario.events?.filter(({ kind }) => kind !== suspect);
    const isSame = changed === camera && events?.length === scenario.events?.length;
    return !isSame && isGone(whatIf(viewing, changed, { ...scenario, duration, events }));
  });
}

/** Frames on either side in which a contact counts as that of the frame in question. */
const NEARBY_FRAMES = [0, 1, -1, 2, -2, 3, -3];

/** What collision holds the camera off at `frame`, in words. */
export function obstacleAt(run: Run, frame: number): string {
  const duration = Math.min(run.scenario.duration, run.trace.t[frame] + RUN_ON);
  const options = { ...run.frames, withMarks: true };
  const { marks, position } = runScenario(run, { ...run.scenario, duration }, options).trace;
  const point = new Vec3();
  const touching = NEARBY_FRAMES.map((offset) => frame + offset).find(
    (each) => marks && readVector(point, marks.normal, each).length() > 0,
  );
  if (marks && touching !== undefined) readVector(point, marks.contact, touching);
  else readVector(point, position, frame);
  return run.level?.nameAt(point) ?? "the level";
}
