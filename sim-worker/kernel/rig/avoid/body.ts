import { Vec3 } from "../../vec3";
import { SKIN, type Contact, type Probe } from "../probe";
import { BRAKING, HAIR } from "./rules";

/** Of a chase round a corner, in m/s and m/s². That acceleration is a quarter of a pop's. */
const CHASE_SPEED = 30;
const CHASE_ACCELERATION = 220;

/** Metres from where the target was last seen, within which the chase has got there. */
const THERE = 0.4;

/** m/s. Squeezed square on, it has no side to go to, and this sends it up. */
const LIFT = 5;

/** m/s at which it leaves a corner, and the sine of the least angle between walls that makes one. */
const CREASE_SPEED = 8;
const NO_CREASE = 0.1;

/** The camera as a solid ball. It is used when a wall is between it and its target, or in its way. */
export class Body {
  readonly position = new Vec3();
  private readonly velocity = new Vec3();
  /** Where the target's centre was when the way to it was last clear. That way is still open. */
  readonly lastSeen = new Vec3();

  // Working values, which mean nothing between calls.
  private readonly push = new Vec3();
  private readonly from = new Vec3();
  private readonly line = new Vec3();
  private readonly normal = new Vec3();
  private readonly crease = new Vec3();

  constructor(private readonly probe: Probe) {}

  /** With a `dt` of 0 it is put there, at rest. Nor does a leap leave it with any great speed. */
  moveTo(position: Vec3, dt: number): void {
    const { velocity } = this;
    const distance = velocity.subtract(position, this.position).normalize();
    velocity.scale(velocity, dt > 0 ? Math.min(distance / dt, 2 * CHASE_SPEED) : 0);
    this.position.copy(position);
  }

  moveBy(move: Vec3): void {
    this.position.add(this.position, move);
    this.lastSeen.add(this.lastSeen, move);
  }

  /** Writes where a step after the target takes it, round the corner. It can stop in `spare` metres. */
  chase(to: Vec3, centre: Vec3, spare: number, dt: number): void {
    const { push, velocity, position } = this;
    if (push.subtract(this.lastSeen, position).length() < THERE) this.lastSeen.copy(centre);
    const gap = push.subtract(this.lastSeen, position).normalize();
    const speed = Math.min(CHASE_SPEED, Math.sqrt(2 * BRAKING * Math.min(spare, gap + THERE)));
    const change = push.scale(push, speed).subtract(push, velocity).normalize();
    to.addScaled(
      position,
      push.addScaled(velocity, push, Math.min(change, CHASE_ACCELERATION * dt)),
      dt,
    );
  }

  /**
   * Brings `to` back to where the ball gets by sliding along what it meets, and no nearer than
   * `nearest` to `centre`. Returns whether it met anything.
   */
  slide(to: Vec3, radius: number, centre: Vec3, nearest: number, dt: number): boolean {
    const { probe, from, line } = this;
    const wall = probe.towards(this.position, to, radius - SKIN);
    if (!wall) return false;
    const normal = this.normal.copy(wall.normal);
    from.addScaled(wall.centre, normal, SKIN);
    to.addScaled(to, normal, SKIN - wall.rest.dot(normal));
    const depth = line.subtract(to, centre).dot(normal);
    if (line.length() < nearest) {
      line
        .set(line.x, line.y + LIFT * dt, line.z)
        .flatten(normal)
        .normalize();
      const along = Math.sqrt(Math.max(0, nearest * nearest - depth * depth));
      to.addScaled(centre, normal, depth).addScaled(to, line, along);
    }
    const corner = probe.towards(from, to, radius - SKIN);
    if (corner) this.leaveCorner(to, corner, radius, centre, nearest, dt);
    return true;
  }

  /** Wedged between a wall and a ceiling, its only way back to `nearest` is along where they meet. */
  private leaveCorner(
    to: Vec3,
    corner: Contact,
    radius: number,
    centre: Vec3,
    nearest: number,
    dt: number,
  ): void {
    const { from, line, crease } = this;
    const gap = line.subtract(to.copy(corner.centre), centre).length();
    if (gap >= nearest || crease.cross(this.normal, corner.normal).normalize() < NO_CREASE) return;
    const along = line.dot(crease);
    const left = Math.sqrt(nearest * nearest - gap * gap + along * along) - Math.abs(along);
    from.addScaled(to, corner.normal, SKIN);
    to.addScaled(from, crease, Math.min(left, CREASE_SPEED * dt) * (along < -HAIR ? -1 : 1));
    const end = this.probe.towards(from, to, radius - SKIN);
    if (end) to.copy(end.centre);
  }
}
