import type { Level } from "../../level/level";
import { Vec3 } from "../../kernel/vec3";

export type CharacterName = "runner" | "platformer" | "car";

/** What the player's hands are doing on one frame. */
export interface Controls {
  /** −1 to 1 each: the left stick, or its keys. */
  right: number;
  forward: number;
  /** Jump, or the handbrake. */
  action: boolean;
  /** Degrees that the view has been turned since the last frame, to the left and upwards. */
  yawBy: number;
  pitchBy: number;
}

/** Metres that a body climbs without jumping. */
const STEP_UP = 0.35;

/** Something to drive: an upright box that stands on the level, and is stopped by its walls. */
export abstract class Character {
  readonly position = new Vec3();
  readonly velocity = new Vec3();
  /** Radians to the left of −Z. */
  yaw = 0;
  grounded = true;

  constructor(
    private readonly level: Level,
    private readonly halfWidth: number,
    private readonly height: number,
  ) {
    this.position.y = this.floorUnder(this.height);
  }

  /** `viewYaw` is the way that the camera looks, in radians. */
  abstract drive(controls: Controls, viewYaw: number, dt: number): void;

  protected move(dt: number, gravity: number): void {
    const { position, velocity } = this;
    for (const axis of ["x", "z"] as const) {
      const from = position[axis];
      position[axis] += velocity[axis] * dt;
      if (!this.isInWall()) continue;
      position[axis] = from;
      velocity[axis] = 0;
    }
    const floor = this.floorUnder(position.y + STEP_UP);
    const from = position.y;
    position.y += (velocity.y - (gravity * dt) / 2) * dt;
    velocity.y -= gravity * dt;
    if (position.y > from && this.isInWall()) {
      position.y = from;
      velocity.y = 0;
    }
    // On the ground it keeps to a slope that falls away, and does not skip down it.
    this.grounded = velocity.y <= 0 && position.y <= floor + (this.grounded ? STEP_UP / 2 : 0);
    position.y = this.grounded ? floor : Math.max(position.y, floor);
    if (this.grounded) velocity.y = 0;
  }

  private isOver({ center, half }: Level["boxes"][number]): boolean {
    const { x, z } = this.position;
    return (
      Math.abs(x - center.x) < half.x + this.halfWidth &&
      Math.abs(z - center.z) < half.z + this.halfWidth
    );
  }

  private isInWall(): boolean {
    const { y } = this.position;
    return this.level.boxes.some(
      (box) =>
        this.isOver(box) &&
        box.center.y + box.half.y > y + STEP_UP &&
        box.center.y - box.half.y < y + this.height,
    );
  }

  /** The highest top that is under the body and no higher than `reach`. There is always a ground. */
  private floorUnder(reach: number): number {
    let floor = this.level.ground?.height(this.position.x, this.position.z) ?? 0;
    for (const box of this.level.boxes) {
      const top = box.center.y + box.half.y;
      if (top <= reach && top > floor && this.isOver(box)) floor = top;
    }
    return floor;
  }
}
