import { Quaternion, Vector3 } from "three";
import type { Trace, VectorSeries } from "../../sim-worker/scenario/trace";
import type { ColorToken } from "../app/theme.svelte";
import { frameAt } from "../playback/timeline.svelte";

/** One camera on stage, with the target as that camera's game drew it. */
export interface Actor {
  label: string;
  color: ColorToken;
  trace: Trace;
  /** Metres that the viewpoint stands back from the camera. */
  pullBack: number;
  /** The camera rides a rail and follows nothing. It has a target only if it looks at one. */
  onRail?: { hasTarget: boolean };
}

/** Metres up for each metre back. From ground level the floor would be edge on, and vanish. */
const PULL_BACK_LIFT = 0.3;

const scratch = new Vector3();
const scratchTurn = new Quaternion();

export function vectorAt(out: Vector3, series: VectorSeries, frame: number): Vector3 {
  return out.set(series[0][frame], series[1][frame], series[2][frame]);
}

function rotationAt(out: Quaternion, [x, y, z, w]: Trace["rotation"], frame: number): Quaternion {
  return out.set(x[frame], y[frame], z[frame], w[frame]);
}

/** An actor at one instant. */
export class Snapshot {
  readonly eye = new Vector3();
  readonly rotation = new Quaternion();
  readonly followed = new Vector3();
  readonly target = new Vector3();
  /** Vertical, in radians. */
  fov = 1;
  frame = 0;

  /** With `blend`, reads between frames, so that playback is smooth on any display. */
  read({ trace, pullBack }: Actor, time: number, blend: boolean): this {
    const { t } = trace;
    const frame = (this.frame = frameAt(t, time));
    const next = Math.min(frame + 1, t.length - 1);
    const blends = blend && t[next] > t[frame] && !trace.teleports.includes(next);
    const share = blends ? Math.max(0, (time - t[frame]) / (t[next] - t[frame])) : 0;
    const read = (out: Vector3, series: VectorSeries): Vector3 =>
      vectorAt(out, series, frame).lerp(vectorAt(scratch, series, next), share);

    read(this.followed, trace.followed);
    read(this.target, trace.target);
    rotationAt(this.rotation, trace.rotation, frame);
    this.rotation.slerp(rotationAt(scratchTurn, trace.rotation, next), share);
    read(this.eye, trace.position).add(
      scratch.set(0, pullBack * PULL_BACK_LIFT, pullBack).applyQuaternion(this.rotation),
    );
    this.fov = trace.fov[frame] + (trace.fov[next] - trace.fov[frame]) * share;
    return this;
  }

  /** The GPU works in float32, so everything is drawn relative to a nearby origin. */
  shift(origin: Vector3): void {
    this.eye.sub(origin);
    this.followed.sub(origin);
    this.target.sub(origin);
  }
}
