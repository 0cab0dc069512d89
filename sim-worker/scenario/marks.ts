import type { RigPose } from "../kernel/rig/io";
import type { Rig } from "../kernel/rig/rig";
import { Vec3 } from "../kernel/vec3";

/** A point as it was on the last two ticks, and on the frame between them. */
class Blended {
  readonly shown = new Vec3();
  private readonly earlier = new Vec3();
  private readonly latest = new Vec3();

  endTick(point: Vec3, origin: Vec3): void {
    this.earlier.copy(this.latest);
    this.latest.add(point, origin);
  }

  read(blend: number): void {
    this.shown.lerp(this.earlier, this.latest, blend);
  }
}

/** The rig's inner workings on one frame, for the view to draw. Games have no need of them. */
export class MarkKeeper {
  readonly ahead = new Blended();
  readonly anchor = new Blended();
  readonly pivot = new Vec3();
  readonly contact = new Vec3();
  /** Zero where nothing is touched. */
  readonly normal = new Vec3();
  heading = 0;

  constructor(
    private readonly rig: Rig,
    private readonly origin: Vec3,
  ) {
    this.restart();
  }

  endTick(): void {
    this.ahead.endTick(this.rig.goal.ahead, this.origin);
    this.anchor.endTick(this.rig.goal.anchor, this.origin);
  }

  read(pose: RigPose, snapped: boolean): void {
    const { shown, boom, collision } = this.rig;
    if (snapped) this.restart();
    this.ahead.read(shown.blend);
    this.anchor.read(shown.blend);
    this.heading = shown.angle;
    this.pivot.add(pose.followed, boom.pivot);
    this.contact.add(collision.contact, this.origin);
    this.contact.addScaled(this.contact, collision.normal, -collision.config.radius);
    this.normal.scale(collision.normal, collision.touching ? 1 : 0);
  }

  private restart(): void {
    this.endTick();
    this.endTick();
  }
}
