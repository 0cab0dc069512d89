import { Box3, Euler, MathUtils, Plane, Ray, Vector3 } from "three";
import type { Triple } from "../../../presets/schema/field";
import type { Viewpoint } from "../../state/rails-session.svelte";

export const VIEWPOINTS: Record<Viewpoint, { yaw: number; pitch: number }> = {
  "3D": { yaw: 0.35, pitch: -0.62 },
  Top: { yaw: 0, pitch: -Math.PI / 2 },
  Front: { yaw: 0, pitch: 0 },
  Side: { yaw: Math.PI / 2, pitch: 0 },
};

/** Pixels from the 3D view's eye to its picture. */
const FOCAL_LENGTH = 900;

/** Pixels kept free around a framed rail. */
const FRAME_MARGIN = 62;

export interface Pixel {
  x: number;
  y: number;
}

type Corners = { min: Triple; max: Triple };

interface Framing {
  viewpoint: Viewpoint;
  yaw: number;
  pitch: number;
  centre: Vector3;
  /** Pixels a metre, at the centre. */
  scale: number;
  width: number;
  height: number;
}

/** The editor's point of view: in perspective for 3D, and flat for the others. It never changes. */
export class EditorCamera {
  readonly right: Vector3;
  readonly up: Vector3;
  readonly ahead: Vector3;
  /** Metres from the centre back to the eye, or Infinity in a flat view. */
  readonly distance: number;

  constructor(readonly framing: Framing) {
    const turn = new Euler(framing.pitch, framing.yaw, 0, "YXZ");
    this.right = new Vector3(1, 0, 0).applyEuler(turn);
    this.up = new Vector3(0, 1, 0).applyEuler(turn);
    this.ahead = new Vector3(0, 0, -1).applyEuler(turn);
    this.distance = framing.viewpoint === "3D" ? FOCAL_LENGTH / framing.scale : Infinity;
  }

  static framing(
    points: readonly Triple[],
    viewpoint: Viewpoint,
    width: number,
    height: number,
  ): EditorCamera {
    const centre = new Box3().setFromArray(points.flat()).getCenter(new Vector3());
    let camera = new EditorCamera({
      viewpoint,
      ...VIEWPOINTS[viewpoint],
      centre,
      scale: 1e-12,
      width,
      height,
    });
    // Perspective changes with the zoom, so the fit takes a few rounds.
    for (let round = 0; round < 4; round++) {
      let reach = 0;
      for (const point of points) {
        const { x, y } = camera.project(...point);
        const across = Math.abs(x - width / 2) / Math.max(1, width / 2 - FRAME_MARGIN);
        reach = Math.max(
          reach,
          across || 0,
          Math.abs(y - height / 2) / Math.max(1, height / 2 - FRAME_MARGIN) || 0,
        );
      }
      const scale = Math.min(100, camera.framing.scale / reach);
      camera = camera.with({ scale: round === 0 ? scale * 0.7 : scale });
    }
    return camera;
  }

  with(changes: Partial<Framing>): EditorCamera {
    return new EditorCamera({ ...this.framing, ...changes });
  }

  /** NaN for a point behind the eye. */
  project(x: number, y: number, z: number): Pixel {
    const { right, up, ahead } = this;
    const { centre, scale, width, height } = this.framing;
    const [dx, dy, dz] = [x - centre.x, y - centre.y, z - centre.z];
    const depth = 1 + (dx * ahead.x + dy * ahead.y + dz * ahead.z) / this.distance;
    const zoom = depth > 0.02 ? scale / depth : NaN;
    return {
      x: width / 2 + zoom * (dx * right.x + dy * right.y + dz * right.z),
      y: height / 2 - zoom * (dx * up.x + dy * up.y + dz * up.z),
    };
  }

  /**
   * The place under a pixel, on a plane through `anchor`. In a flat view that is the picture's own
   * plane. In 3D it is level, or with `vertical` only the height changes.
   */
  placeUnder({ x, y }: Pixel, anchor: Triple, vertical = false): Triple | null {
    const { centre, scale, width, height, yaw } = this.framing;
    const from = new Vector3(...anchor).sub(centre);
    const onPicture = this.right
      .clone()
      .multiplyScalar((x - width / 2) / scale)
      .addScaledVector(this.up, (height / 2 - y) / scale);
    let place: Vector3 | null;
    if (this.distance === Infinity)
      place = onPicture.addScaledVector(this.ahead, from.dot(this.ahead));
    else {
      const eye = this.ahead.clone().multiplyScalar(-this.distance);
      const normal = vertical ? new Vector3(Math.sin(yaw), 0, Math.cos(yaw)) : new Vector3(0, 1, 0);
      const plane = new Plane().setFromNormalAndCoplanarPoint(normal, from);
      place = new Ray(eye, onPicture.sub(eye).normalize()).intersectPlane(plane, new Vector3());
      if (vertical) place?.set(from.x, place.y, from.z);
    }
    // To the nearest round length under a pixel, and untouched along an axis that did not move.
    const digits = MathUtils.clamp(Math.ceil(Math.log10(scale)), 0, 6);
    const snap = (value: number, axis: number): number =>
      Math.abs(value - anchor[axis]) * scale < 1e-3 ? anchor[axis] : Number(value.toFixed(digits));
    return place && (place.add(centre).toArray().map(snap) as Triple);
  }

  /** Metres from the centre within which all of a box lies. */
  reachOf({ min, max }: Corners): number {
    const { centre } = this.framing;
    return (
      1 +
      centre.distanceTo(new Vector3(...min)) +
      Math.hypot(...max.map((most, axis) => most - min[axis]))
    );
  }

  panned(dx: number, dy: number): EditorCamera {
    const { centre, scale } = this.framing;
    return this.with({
      centre: centre
        .clone()
        .addScaledVector(this.right, -dx / scale)
        .addScaledVector(this.up, dy / scale),
    });
  }

  orbited(dx: number, dy: number): EditorCamera {
    const { yaw, pitch } = this.framing;
    return this.with({ yaw: yaw - dx / 200, pitch: MathUtils.clamp(pitch - dy / 200, -1.5, 0.4) });
  }

  /** Zooms about a pixel, which stays where it is. */
  zoomed(factor: number, { x, y }: Pixel): EditorCamera {
    const { scale, width, height } = this.framing;
    const [dx, dy] = [width / 2 - x, height / 2 - y];
    return this.panned(dx, dy)
      .with({ scale: MathUtils.clamp(scale * factor, 1e-10, 1e5) })
      .panned(-dx, -dy);
  }
}
