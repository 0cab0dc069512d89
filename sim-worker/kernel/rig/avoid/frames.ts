import { Quat } from "../../quat";
import { round } from "../../round";
import { Vec3 } from "../../vec3";
import type { Probe } from "../probe";
import type { Shot } from "../shot";
import { NumberTicks, VectorTicks } from "../ticks";
import { Arm } from "./arm";
import { FRAME_RADIUS, type Rules } from "./rules";

/** Draws the bent arm between the last two ticks, with the frame's own look. */
export class Frames {
  readonly detours = new VectorTicks();
  readonly shares = new NumberTicks();
  /** From the target's centre to the nearest place where the camera's sphere fits. */
  readonly pushes = new VectorTicks();

  // Working values, which mean nothing between calls.
  private readonly arm = new Arm();
  private readonly centre = new Vec3();
  private readonly detour = new Vec3();
  private readonly turn = new Quat();

  constructor(private readonly probe: Probe) {}

  bend({ target, boom, pose }: Shot, { centreHeight }: Rules, blend: number): void {
    const { arm, centre, turn } = this;
    const { position, rotation } = pose;
    const detour = this.detours.at(this.detour, blend);
    const share = this.shares.at(blend);
    pose.swing = detour.x;
    if (share === 1 && detour.length() === 0) return;
    this.pushes.at(centre, blend).add(centre, target);
    arm.set(centre.set(centre.x, centre.y + centreHeight, centre.z), position, boom);
    position.addScaled(centre, arm.bend(detour).direction, arm.length * share);
    rotation.multiply(turn.setYawPitch(detour.x, 0), rotation);
    rotation.multiply(rotation, turn.setYawPitch(0, -arm.rise));
  }

  /**
   * It goes from `body`, the latest tick's place, as far as it can. If the player has looked into a
   * wall since, or a wall has come over that place, it goes from the target's `centre` instead.
   */
  keepOutOfWalls(position: Vec3, body: Vec3, centre: Vec3, hasLooked: boolean, rules: Rules): void {
    const { probe } = this;
    const radius = rules.radius * FRAME_RADIUS;
    let wall = probe.towards(body, position, radius);
    if (probe.startedInside || (wall && hasLooked)) wall = probe.towards(centre, position, radius);
    if (wall) position.copy(wall.centre);
  }

  fade({ drawnTarget, pose }: Shot, { centreHeight, fadeDistance }: Rules): void {
    const { x, y, z } = this.centre.subtract(pose.position, drawnTarget);
    const distance = this.centre.set(x, y - centreHeight, z).length();
    pose.fade = distance < fadeDistance ? round(Math.min(1, 2 - (2 * distance) / fadeDistance)) : 0;
  }
}
