import { Vec3 } from "../../kernel/vec3";

/** Metres of room to spare that are asked for, about a person. Their centre is 1.3 m off the ground. */
const MOST_SPARE = 1;
const LEAST_SPARE = 0.2;

/** Answers for which none is asked, once the least has been refused. */
const PAUSE = 12;

/**
 * Says whether the way between two points that move a little each frame is clear. A sweep with room
 * to spare answers for every later way whose ends stay within that room, so most frames need none.
 */
export class ClearWay {
  /** The widest way that was last found clear. */
  private readonly from = new Vec3();
  private readonly to = new Vec3();
  private radius = 0;
  private spare = MOST_SPARE;
  private paused = 0;
  private readonly move = new Vec3();

  /** `scale` is the target's size against a person's. What blocks must not move. */
  constructor(
    private readonly isBlocked: (from: Vec3, to: Vec3, radius: number) => boolean,
    private readonly scale: number,
  ) {}

  isClear(from: Vec3, to: Vec3, radius: number): boolean {
    const room = this.radius - radius;
    const { move } = this;
    if (
      move.subtract(from, this.from).length() < room &&
      move.subtract(to, this.to).length() < room
    )
      return true;
    if (this.paused > 0) this.paused--;
    else if (this.isClearWithRoom(from, to, radius + this.spare * this.scale)) return true;
    return !this.isBlocked(from, to, radius);
  }

  private isClearWithRoom(from: Vec3, to: Vec3, radius: number): boolean {
    if (this.isBlocked(from, to, radius)) {
      if (this.spare === LEAST_SPARE) this.paused = PAUSE;
      this.spare = Math.max(LEAST_SPARE, this.spare / 2);
      return false;
    }
    this.from.copy(from);
    this.to.copy(to);
    this.radius = radius;
    this.spare = Math.min(MOST_SPARE, 1.25 * this.spare);
    return true;
  }
}
