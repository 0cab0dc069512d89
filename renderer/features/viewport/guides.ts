import {
  BufferAttribute,
  BufferGeometry,
  Color,
  LineBasicMaterial,
  LineSegments,
  Vector3,
} from "three";
import type { Triple } from "../../../presets/schema/field";
import { theme, type ColorToken } from "../../ui/theme.svelte";
import { vectorAt, type Actor, type Snapshot } from "./actor";
import { GUIDES } from "./guide-styles";

const MOST_POINTS = 400;
const UP = new Vector3(0, 1, 0);
const AXES = [new Vector3(1, 0, 0), UP, new Vector3(0, 0, 1)];

/** Metres above the floor at which flat marks lie. */
const LIFT = 0.03;

type Corners = { min: Triple; max: Triple };

/** The bounds in force at `time`. */
function boundsAt({ rig, scenario }: Actor, time: number): Corners | undefined {
  const moves = (scenario?.events ?? [])
    .filter((event) => event.kind === "bounds")
    .filter(({ t }) => t <= time);
  return moves.sort((a, b) => a.t - b.t).at(-1) ?? rig?.framing.bounds;
}

/** What each stage of the rig is doing, as lines drawn over the scene. */
export class Guides {
  readonly root = new LineSegments(
    new BufferGeometry(),
    new LineBasicMaterial({ vertexColors: true, depthTest: false, fog: false }),
  );
  private readonly positions = new BufferAttribute(new Float32Array(3 * MOST_POINTS), 3);
  private readonly colors = new BufferAttribute(new Float32Array(3 * MOST_POINTS), 3);
  private readonly ink = new Color();
  private count = 0;

  constructor() {
    this.root.geometry.setAttribute("position", this.positions).setAttribute("color", this.colors);
    this.root.frustumCulled = false;
    this.root.renderOrder = 1;
  }

  /** `now` is already relative to `origin`. Through the lens, the boom and sight line are end on. */
  draw(actor: Actor, now: Snapshot, origin: Vector3, time: number, isOverview: boolean): void {
    this.count = 0;
    const { rig, trace } = actor;
    const bounds = boundsAt(actor, time);
    if (bounds) this.use(GUIDES.bounds).box(origin.clone().negate(), bounds, 0);
    if (rig && trace.marks) {
      const { target, ahead, anchor, pivot, heading, eye, frame } = now;
      const { lookAhead, holdHeight, deadZone } = rig.framing;
      if (deadZone) {
        this.use(GUIDES.deadZone).box(
          anchor,
          deadZone,
          rig.follow.axes === "heading" ? heading : 0,
        );
      }
      if (lookAhead || holdHeight) {
        const under = target.clone().setY(ahead.y);
        this.use(GUIDES.lookAhead).line(target, under).line(under, ahead).cross(ahead, 0.15);
      }
      if (rig.heading) {
        const from = now.followed.clone().addScaledVector(UP, LIFT);
        this.use(GUIDES.heading).arrow(from, new Vector3(0, 0, -4).applyAxisAngle(UP, heading), UP);
      }
      if (isOverview && (rig.orbit || rig.collision)) {
        this.use(GUIDES.pivot).cross(pivot, 0.15).line(pivot, eye);
        if (rig.orbit) this.ring(pivot.clone().setY(eye.y), eye.clone().sub(pivot).setY(0), UP);
        if (rig.collision) this.sphere(eye, rig.collision.radius);
      }
      if (isOverview && rig.aim) {
        const sight = new Vector3(0, 0, -eye.distanceTo(target)).applyQuaternion(now.rotation);
        this.use(GUIDES.aim).line(eye, sight.add(eye));
      }
      const normal = vectorAt(new Vector3(), trace.marks.normal, frame);
      const contact = vectorAt(new Vector3(), trace.marks.contact, frame).sub(origin);
      // Right beside the lens, an arrow would only be a streak across the picture.
      if (normal.lengthSq() > 0 && (isOverview || contact.distanceTo(eye) > 2)) {
        const side = new Vector3(0.3, 0.9, 0.3).cross(normal).normalize();
        this.use(GUIDES.contact).arrow(contact, normal.clone().multiplyScalar(1.5), side);
        this.ring(contact, side.multiplyScalar(0.35), normal);
      }
    }
    this.root.geometry.setDrawRange(0, this.count);
    this.positions.needsUpdate = this.colors.needsUpdate = true;
  }

  private use({ color }: { color: ColorToken }): this {
    this.ink.set(theme.color(color));
    return this;
  }

  private line(from: Vector3, to: Vector3): this {
    for (const { x, y, z } of [from, to]) {
      this.colors.setXYZ(this.count, this.ink.r, this.ink.g, this.ink.b);
      this.positions.setXYZ(this.count++, x, y, z);
    }
    return this;
  }

  private cross(at: Vector3, reach: number): this {
    for (const axis of AXES) {
      this.line(at.clone().addScaledVector(axis, -reach), at.clone().addScaledVector(axis, reach));
    }
    return this;
  }

  private arrow(from: Vector3, along: Vector3, across: Vector3): void {
    const tip = from.clone().add(along);
    this.line(from, tip);
    for (const angle of [-0.4, 0.4]) {
      this.line(tip, along.clone().setLength(-0.4).applyAxisAngle(across, angle).add(tip));
    }
  }

  private ring(center: Vector3, spoke: Vector3, axis: Vector3, sides = 32): void {
    const at = (side: number): Vector3 =>
      spoke
        .clone()
        .applyAxisAngle(axis, (2 * Math.PI * side) / sides)
        .add(center);
    for (let side = 0; side < sides; side++) this.line(at(side), at(side + 1));
  }

  private sphere(center: Vector3, radius: number): void {
    AXES.forEach((axis, index) => {
      this.ring(center, AXES[(index + 1) % 3].clone().multiplyScalar(radius), axis, 12);
    });
  }

  private box(at: Vector3, { min, max }: Corners, yaw: number): void {
    const corner = (bits: number): Vector3 =>
      new Vector3(...min.map((low, axis) => (bits & (1 << axis) ? max[axis] : low)))
        .applyAxisAngle(UP, yaw)
        .add(at);
    for (let bits = 0; bits < 8; bits++) {
      for (const bit of [1, 2, 4]) if (!(bits & bit)) this.line(corner(bits), corner(bits | bit));
    }
  }
}
