import type { Strategy } from "../../../presets/schema/world";
import { Quat } from "../../kernel/quat";
import { Vec3 } from "../../kernel/vec3";
import type { PlacedRun } from "../../scenario/placement";
import {
  readRotation,
  readVector,
  recordVector,
  vectorSeries,
  type Trace,
  type VectorSeries,
} from "../../scenario/trace";
import * as float32 from "./engine.float32";

/** A run as it reaches the screen, with the engine's coordinates taken back off. */
export interface Picture {
  /** Its camera and target are where the float32 view transform makes them appear. */
  trace: Trace;
  /** Metres, in camera space, by which the scenery and the target are drawn out of place. */
  sceneryError: VectorSeries;
  targetError: VectorSeries;
  /** Metres: the most that the view transform alone displaces a point. */
  viewError: number;
}

/** The view transform in float32. */
class Gpu {
  private readonly matrix = new float32.ViewMatrix();
  private readonly point = new float32.Vec3();
  private readonly rotation = new float32.Quat();
  /** Camera-relative rendering subtracts this in doubles, so only a short vector is ever rounded. */
  private readonly origin = new Vec3();

  constructor(private readonly isRelative: boolean) {}

  lookFrom(eye: Vec3, { x, y, z, w }: Quat): void {
    if (this.isRelative) this.origin.copy(eye);
    this.matrix.set(this.upload(eye), this.rotation.set(x, y, z, w));
  }

  /** Writes `point` in camera space. */
  draw(out: Vec3, point: Vec3): void {
    const { x, y, z } = this.matrix.apply(this.point, this.upload(point));
    out.set(x, y, z);
  }

  private upload({ x, y, z }: Vec3): float32.Vec3 {
    return this.point.set(x - this.origin.x, y - this.origin.y, z - this.origin.z);
  }
}

/** `sight` is the metres to the scenery that is watched. */
export function drawPicture(
  strategy: Strategy,
  run: PlacedRun,
  reference: Trace,
  { sight, hasTarget }: { sight: number; hasTarget: boolean },
): Picture {
  const { trace, shifts } = run;
  const count = Math.min(trace.t.length, reference.t.length);
  const [position, target, followed, sceneryError, targetError] = [0, 0, 0, 0, 0].map(() =>
    vectorSeries(count),
  );
  const [shift, eye, trueEye, point, truePoint, seen, wanted, drawnEye] = Array.from(
    { length: 8 },
    () => new Vec3(),
  );
  const [rotation, trueRotation] = [new Quat(), new Quat()];
  const isRelative = strategy === "float64";
  const gpu = new Gpu(isRelative);
  let viewError = 0;

  /** Leaves in `seen` where `point` is drawn, and records how far that is from `truePoint`'s place. */
  const look = (errors: VectorSeries, frame: number): void => {
    gpu.draw(seen, point);
    rotation.unrotate(wanted, wanted.subtract(point, eye));
    viewError = Math.max(viewError, wanted.subtract(seen, wanted).length());
    trueRotation.unrotate(wanted, wanted.subtract(truePoint, trueEye));
    recordVector(errors, frame, wanted.subtract(seen, wanted));
  };

  for (let frame = 0; frame < count; frame++) {
    readVector(shift, shifts, frame);
    readVector(eye, trace.position, frame);
    readVector(trueEye, reference.position, frame);
    readRotation(rotation, trace, frame);
    readRotation(trueRotation, reference, frame);
    gpu.lookFrom(eye, rotation);

    // Scenery is rounded once, when it is placed, which shifts it but does not shake it.
    trueRotation
      .rotate(point, point.set(0, 0, -sight))
      .add(point, trueEye)
      .add(point, shift);
    if (!isRelative) point.set(Math.fround(point.x), Math.fround(point.y), Math.fround(point.z));
    truePoint.subtract(point, shift);
    look(sceneryError, frame);
    recordVector(position, frame, drawnEye.subtract(truePoint, rotation.rotate(seen, seen)));

    recordVector(followed, frame, readVector(point, trace.followed, frame).subtract(point, shift));
    if (!hasTarget) continue;

    readVector(point, trace.target, frame);
    readVector(truePoint, reference.target, frame);
    look(targetError, frame);
    recordVector(target, frame, seen.add(drawnEye, rotation.rotate(seen, seen)));
  }
  const t = trace.t.subarray(0, count);
  return {
    trace: { ...trace, t, position, target, followed },
    sceneryError,
    targetError,
    viewError,
  };
}
