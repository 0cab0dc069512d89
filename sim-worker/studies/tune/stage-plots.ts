import type { Camera } from "../../../presets/schema/camera";
import { Quat } from "../../kernel/quat";
import { shortWay } from "../../kernel/angle";
import { Vec3 } from "../../kernel/vec3";
import { distanceBetween, readRotation, readVector, type Trace } from "../../scenario/trace";
import { DEGREES } from "../../../common/units";

/** One number a frame for each stage that is on. Angles are in degrees, and never wrap. */
export interface StagePlots {
  heading?: { target: Float64Array; camera: Float64Array };
  /** The view's pitch. */
  orbit?: Float64Array;
  /** Metres from the pivot to the camera. */
  collision?: Float64Array;
  /** How far it has swung to the left. */
  avoid?: Float64Array;
  /** Between the line of sight and the target, as high up as the aim offset. */
  aim?: Float64Array;
  /** The field of view. */
  lens?: Float64Array;
}

function unwrapped(radians: Float64Array): Float64Array {
  let angle = radians[0];
  return radians.map((each) => (angle += shortWay(each - angle)) * DEGREES);
}

export function stagePlots(camera: Camera, trace: Trace): StagePlots {
  const { t, marks, position } = trace;
  const { heading, orbit, collision, aim, lens, framing } = camera;
  if (!marks) return {};
  const [rotation, sight, eye] = [new Quat(), new Vec3(), new Vec3()];
  const pitchAt = (frame: number): number => {
    const { x, y, z } = readRotation(rotation, trace, frame).rotate(sight, sight.set(0, 0, -1));
    return Math.atan2(y, Math.hypot(x, z)) * DEGREES;
  };
  const offCentreAt = (frame: number): number => {
    readVector(sight, trace.target, frame).y += framing.aimOffset[1];
    sight.subtract(sight, readVector(eye, position, frame));
    const { x, y, z } = readRotation(rotation, trace, frame).unrotate(sight, sight);
    return Math.atan2(Math.hypot(x, y), -z) * DEGREES;
  };
  const widens = lens.projection === "perspective" && lens.widenBy > 0;
  return {
    heading: heading && { target: unwrapped(trace.facing), camera: unwrapped(marks.heading) },
    orbit: orbit && t.map((_, frame) => pitchAt(frame)),
    collision:
      collision && t.map((_, frame) => distanceBetween(position, frame, marks.pivot, frame)),
    avoid: collision?.avoid && trace.swing.map((swing) => swing * DEGREES),
    aim: aim && t.map((_, frame) => offCentreAt(frame)),
    lens: widens ? trace.fov.map((fov) => fov * DEGREES) : undefined,
  };
}
