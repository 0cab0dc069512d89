import type { FollowSettings } from "../../kernel/rig/settings";
import { lawCoefficients } from "../../kernel/rig/law-coefficients";
import { StepCoefficients } from "../../kernel/spring/step-coefficients";
import {
  ADVANCE,
  CUT,
  END_TICK,
  INSTRUCTION,
  JUMP,
  PLACE,
  SET_VELOCITY,
  TICK,
  TICK_SIZE,
  type Programme,
} from "./programme";

const step = new StepCoefficients();

/** For each axis: the move, and then the velocity, by gap, by velocity and by travel. */
const k = new Float64Array(18);

/** The follower's position and velocity, and its goal; and the numbers that rule a run. */
const s = new Float64Array(14);
const [GOAL, DT, MAX_SPEED, MAX_LAG, AT_REST, SOFTNESS] = [6, 9, 10, 11, 12, 13];

function prepare(config: FollowSettings): void {
  for (let axis = 0; axis < 3; axis++) {
    lawCoefficients(step, config, axis, s[DT]);
    k[6 * axis] = step.moveByGap;
    k[6 * axis + 1] = step.moveByVelocity;
    k[6 * axis + 2] = step.moveByTravel;
    k[6 * axis + 3] = step.velocityByGap;
    k[6 * axis + 4] = step.velocityByVelocity;
    k[6 * axis + 5] = step.velocityByTravel;
  }
}

function limitSpeed(): void {
  const kept = Math.min(1, s[MAX_SPEED] / Math.sqrt(s[3] * s[3] + s[4] * s[4] + s[5] * s[5]));
  for (let axis = 3; axis < 6; axis++) s[axis] *= kept;
}

function squaredGap(): number {
  const x = s[GOAL] - s[0], y = s[GOAL + 1] - s[1], z = s[GOAL + 2] - s[2]; // prettier-ignore
  return x * x + y * y + z * z;
}

function leash(isAdvancing: boolean): void {
  const drag = 1 - s[MAX_LAG] / Math.sqrt(squaredGap());
  for (let axis = 0; axis < 3 && drag > 0; axis++) {
    const pull = (s[GOAL + axis] - s[axis]) * drag;
    if (isAdvancing && s[DT] > 0) s[3 + axis] += pull / s[DT];
    s[axis] += pull;
  }
}

function advance(instructions: Float64Array, at: number, config: FollowSettings): void {
  const px = instructions[at + 1], py = instructions[at + 2], pz = instructions[at + 3]; // prettier-ignore
  const dt = instructions[at + 4];
  if (dt !== s[DT]) {
    s[DT] = dt;
    prepare(config);
  }
  const gx = px - s[0], gy = py - s[1], gz = pz - s[2]; // prettier-ignore
  const tx = px - s[GOAL], ty = py - s[GOAL + 1], tz = pz - s[GOAL + 2]; // prettier-ignore
  const vx = s[3], vy = s[4], vz = s[5]; // prettier-ignore
  let mx = k[0] * gx + k[1] * vx + k[2] * tx;
  let my = k[6] * gy + k[7] * vy + k[8] * ty;
  let mz = k[12] * gz + k[13] * vz + k[14] * tz;
  s[3] = k[3] * gx + k[4] * vx + k[5] * tx;
  s[4] = k[9] * gy + k[10] * vy + k[11] * ty;
  s[5] = k[15] * gz + k[16] * vz + k[17] * tz;
  if (s[MAX_SPEED] < Infinity) {
    const share = s[MAX_SPEED] / Math.sqrt(mx * mx + my * my + mz * mz);
    if (share * dt < 1) {
      mx = (s[3] = mx * share) * dt;
      my = (s[4] = my * share) * dt;
      mz = (s[5] = mz * share) * dt;
    }
    limitSpeed();
  }
  s[0] += mx;
  s[1] += my;
  s[2] += mz;
  s[GOAL] = px;
  s[GOAL + 1] = py;
  s[GOAL + 2] = pz;
  if (s[MAX_LAG] < Infinity) leash(true);
}

/** Any instruction but a step. It gives the new end of the ticks. */
function interrupt({ instructions, ticks }: Programme, at: number, end: number): number {
  const code = instructions[at];
  const start = code === PLACE ? 0 : code === SET_VELOCITY ? 3 : GOAL;
  if (code === CUT) ticks.copyWithin(end, end - 2 * TICK_SIZE, end);
  for (let axis = 0; axis < 3; axis++) {
    const value = instructions[at + 1 + axis];
    if (code === CUT) {
      const jump = value - s[GOAL + axis];
      s[axis] += jump;
      ticks[end + axis] += jump;
      ticks[end + TICK_SIZE + axis] += jump;
    }
    s[start + axis] = value;
  }
  if (code === SET_VELOCITY) limitSpeed();
  if (code === CUT || code === JUMP) leash(false);
  return code === CUT ? end + 2 * TICK_SIZE : end;
}

/** Writes a tick, and says whether the spring has too little energy left to swing anywhere. */
function endTick(ticks: Float64Array, end: number): boolean {
  ticks[end] = s[0];
  ticks[end + 1] = s[1];
  ticks[end + 2] = s[2];
  ticks[end + 3] = s[3];
  ticks[end + 4] = s[4];
  ticks[end + 5] = s[5];
  return squaredGap() + (s[3] * s[3] + s[4] * s[4] + s[5] * s[5]) * s[SOFTNESS] < s[AT_REST];
}

/** Goes on as the last tick did, with no limit in the way, to `limit` or to rest. Most ticks are these. */
function coast(ticks: Float64Array, from: number, limit: number): number {
  const ax = k[0], bx = k[1], cx = k[3], dx = k[4]; // prettier-ignore
  const ay = k[6], by = k[7], cy = k[9], dy = k[10]; // prettier-ignore
  const az = k[12], bz = k[13], cz = k[15], dz = k[16]; // prettier-ignore
  const px = s[GOAL], py = s[GOAL + 1], pz = s[GOAL + 2]; // prettier-ignore
  const softness = s[SOFTNESS], atRest = s[AT_REST]; // prettier-ignore
  let end = from;
  while (end < limit) {
    const gx = px - ticks[end - 6], gy = py - ticks[end - 5], gz = pz - ticks[end - 4]; // prettier-ignore
    const vx = ticks[end - 3], vy = ticks[end - 2], vz = ticks[end - 1]; // prettier-ignore
    if (gx * gx + gy * gy + gz * gz + (vx * vx + vy * vy + vz * vz) * softness < atRest) break;
    ticks[end++] = px - gx + ax * gx + bx * vx;
    ticks[end++] = py - gy + ay * gy + by * vy;
    ticks[end++] = pz - gz + az * gz + bz * vz;
    ticks[end++] = cx * gx + dx * vx;
    ticks[end++] = cy * gy + dy * vy;
    ticks[end++] = cz * gz + dz * vz;
  }
  return end;
}

/** Fills the programme's ticks until the camera has arrived for good, and gives the place of the last. */
export function followProgramme(programme: Programme, config: FollowSettings): number {
  const { instructions, ticks, stillFrom, restsWithin } = programme;
  s.fill(0);
  s[DT] = NaN;
  s[MAX_SPEED] = config.maxSpeed;
  s[MAX_LAG] = config.maxLag;
  s[SOFTNESS] = config.law === "spring" ? 1 / Math.min(...config.stiffness) : Infinity;
  const isFree = config.maxSpeed === Infinity && config.maxLag === Infinity;
  const coastsFrom = isFree ? programme.evenFrom : instructions.length;
  let end = 0;
  for (let at = 0; at < instructions.length; at += INSTRUCTION) {
    const code = instructions[at] | 0;
    if (at === stillFrom) s[AT_REST] = restsWithin * restsWithin * squaredGap();
    if (code === TICK || code === ADVANCE) advance(instructions, at, config);
    else if (code !== END_TICK) end = interrupt(programme, at, end);
    if (code !== TICK && code !== END_TICK) continue;
    const isAtRest = endTick(ticks, end);
    end += TICK_SIZE;
    if (isAtRest) break;
    if (at >= coastsFrom) {
      end = coast(ticks, end, ticks.length - TICK_SIZE);
      break;
    }
  }
  ticks.copyWithin(end, end - TICK_SIZE, end);
  return end;
}
