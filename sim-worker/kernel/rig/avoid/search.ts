import { Vec3 } from "../../vec3";
import type { AvoidSettings } from "../settings";
import type { Arm } from "./arm";
import { NEAREST_SHARE } from "./body";
import type { Feelers } from "./feelers";
import type { Steering } from "./steering";

/** The swing and the rise of each detour that is tried, in degrees. Unlike ones follow each other. */
// prettier-ignore
const DETOURS = [
  [0, 0], [0, 45], [15, 0], [-15, 0], [0, 70], [70, 0], [-70, 0], [0, -12], [40, 0], [-40, 0],
  [0, 22], [105, 0], [-105, 0], [45, 45], [-45, 45], [90, 50], [-90, 50], [20, -12], [-20, -12],
];

const RADIANS = Math.PI / 180;

/** The most sweeps that one detour takes to judge. */
const SWEEPS_EACH = 3;

/** Radians. On a longer turn than this, the room half way there counts too. */
const LONG_TURN = 0.3;

/**
 * What a detour costs, as tuned on random walks through several levels. Turns are by the radian, and
 * a swing is dearest because it changes what the stick does. Having no room at all costs `crowding`
 * where the target is going, and `squeeze` more where it is now.
 */
const COST = {
  swing: 2.4,
  rise: 0.23,
  dip: 0.47,
  tuck: 0.02,
  change: 0.15,
  crowding: 3,
  squeeze: 6,
};

/** A detour must be this much cheaper than the present one, or the camera would dither. */
const WORTH_A_CHANGE = 0.05;

/** The shares of the feelers' time at which a detour is judged, and the way to it. */
const ARRIVING = 0.7;
const HALF_WAY = 0.2;

/** Looks for the detour that costs least, a few at a time, and carries on from there on the next tick. */
export class DetourSearch {
  readonly best = new Vec3();
  private next = 0;

  // Working values, which mean nothing between calls.
  private readonly trial = new Vec3();
  private readonly halfWay = new Vec3();

  /** `detour` is the one that the camera is on. */
  constructor(
    private readonly arm: Arm,
    private readonly feelers: Feelers,
    private readonly steering: Steering,
    private readonly detour: Vec3,
  ) {}

  /** Stops before the feelers have made more than `budget` sweeps. In a snap, it need not travel. */
  run(avoid: AvoidSettings, budget: number, isSnap = false): void {
    const { best, trial, feelers } = this;
    const tuck = avoid.tucksShoulder && this.arm.hasShoulder ? 1 : 0;
    let least = this.cost(this.allow(best, avoid), avoid, Infinity, isSnap);
    for (
      let left = DETOURS.length + 1;
      left > 0 && feelers.sweeps + SWEEPS_EACH <= budget;
      left--
    ) {
      // One turn more than there are detours, for having none at all.
      const isStraight = (this.next = (this.next + 1) % (DETOURS.length + 1)) === DETOURS.length;
      if (isStraight) trial.set(0, 0, 0);
      else trial.set(DETOURS[this.next][0] * RADIANS, DETOURS[this.next][1] * RADIANS, tuck);
      const bar = isStraight ? least : least - WORTH_A_CHANGE;
      const cost = this.cost(this.allow(trial, avoid), avoid, bar, isSnap);
      if (cost >= bar) continue;
      least = cost;
      best.copy(trial);
    }
  }

  /** Holds `trial` to the limits. An axis that the player is turning stays as it is. */
  private allow(trial: Vec3, { maxSwing, maxRise }: AvoidSettings): Vec3 {
    const { steering, detour } = this;
    return trial.set(
      steering.holdsYaw ? detour.x : Math.min(Math.max(trial.x, -maxSwing), maxSwing),
      steering.holdsPitch ? detour.y : Math.min(Math.max(trial.y, -maxRise), maxRise),
      trial.z,
    );
  }

  /** It gives up as soon as the cost is known to reach `bar`. */
  private cost(trial: Vec3, avoid: AvoidSettings, bar: number, isSnap: boolean): number {
    const { arm, feelers, detour } = this;
    const [swing, rise] = [trial.x - detour.x, trial.y - detour.y];
    const turn = isSnap ? 0 : Math.sqrt(swing * swing + rise * rise);
    const bend = COST.swing * Math.abs(trial.x) + (trial.y > 0 ? COST.rise : -COST.dip) * trial.y;
    const base = bend + COST.tuck * trial.z + COST.change * turn;
    if (base >= bar) return base;

    const { length } = arm.bend(trial);
    const least = Math.min(avoid.leastDistance, length);
    const ahead = feelers.room(arm, avoid.feelerTime * ARRIVING, length);
    if (base + roomCost(ahead, length, least, avoid) >= bar) return bar;
    const now = feelers.isMoving ? feelers.room(arm, 0, length) : ahead;
    const squeeze = COST.squeeze * crowding(now, least * NEAREST_SHARE);
    const cost = base + roomCost(Math.min(ahead, now), length, least, avoid) + squeeze;
    if (cost >= bar || turn < LONG_TURN) return cost;
    arm.bend(this.halfWay.lerp(detour, trial, 0.5));
    return (
      cost + COST.crowding * crowding(feelers.room(arm, avoid.feelerTime * HALF_WAY, least), least)
    );
  }
}

function crowding(room: number, least: number): number {
  return room < least ? 1 - room / least : 0;
}

function roomCost(room: number, length: number, least: number, { slide }: AvoidSettings): number {
  return COST.crowding * crowding(room, least) + (room < length ? slide * (1 - room / length) : 0);
}
