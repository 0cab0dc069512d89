/**
 * The follow stage and `measure`, each as one tight loop, since a map runs them sixteen thousand
 * times. Their state is in few locals, so that it stays in registers. A test holds them to the real rig.
 */
import type { FollowConfig, FollowLaw } from "../../kernel/rig/config";
import { lawCoefficients } from "../../kernel/rig/law-coefficients";
import { StepCoefficients } from "../../kernel/spring/step-coefficients";
import { SETTLE_BAND } from "../metrics";
import * as codes from "./programme";

const { ADVANCE, CUT, END_TICK, FRAME_SIZE, INSTRUCTION, JUMP, PLACE, TICK, TICK_SIZE } = codes;

/** NaN where the run does not define it. A camera that has not settled by the end takes Infinity. */
export class CellFigures {
  settleTime = NaN;
  overshoot = NaN;
  lag = NaN;
  peakSpeed = NaN;
  peakAcceleration = NaN;
}

const step = new StepCoefficients();

/** For each axis: the move, and then the velocity, by gap, by velocity and by travel. */
const k = new Float64Array(18);

function prepare(law: FollowLaw, dt: number): void {
  for (let axis = 0; axis < 3; axis++) {
    lawCoefficients(step, law, axis, dt);
    k[6 * axis] = step.moveByGap;
    k[6 * axis + 1] = step.moveByVelocity;
    k[6 * axis + 2] = step.moveByTravel;
    k[6 * axis + 3] = step.velocityByGap;
    k[6 * axis + 4] = step.velocityByVelocity;
    k[6 * axis + 5] = step.velocityByTravel;
  }
}

/** Adds the tick that is `back` from the end again, moved by a jump. */
function repeatTick(ticks: Float64Array, end: number, back: number, jump: number[]): number {
  const from = end - back * TICK_SIZE;
  for (let at = 0; at < TICK_SIZE; at++)
    ticks[end + at] = ticks[from + at] + (at < jump.length ? jump[at] : 0);
  return end + TICK_SIZE;
}

/** Fills `ticks` until the camera has arrived for good, and gives the end of what it wrote. */
function follow(
  { instructions, ticks, stillFrom, restsWithin }: codes.Programme,
  { law, maxSpeed, maxLag }: FollowConfig,
): number {
  const [hasLimit, hasLeash] = [maxSpeed < Infinity, maxLag < Infinity];
  let x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, gx = 0, gy = 0, gz = 0; // prettier-ignore
  const atRest = restsWithin * restsWithin;
  let dt = NaN;
  let end = 0;

  for (let at = 0; at < instructions.length; at += INSTRUCTION) {
    const code = instructions[at] | 0;
    const px = instructions[at + 1];
    const py = instructions[at + 2];
    const pz = instructions[at + 3];
    if (code === TICK || code === ADVANCE) {
      if (instructions[at + 4] !== dt) prepare(law, (dt = instructions[at + 4]));
      let mx = k[0] * (px - x) + k[1] * vx + k[2] * (px - gx);
      let my = k[6] * (py - y) + k[7] * vy + k[8] * (py - gy);
      let mz = k[12] * (pz - z) + k[13] * vz + k[14] * (pz - gz);
      vx = k[3] * (px - x) + k[4] * vx + k[5] * (px - gx);
      vy = k[9] * (py - y) + k[10] * vy + k[11] * (py - gy);
      vz = k[15] * (pz - z) + k[16] * vz + k[17] * (pz - gz);
      if (hasLimit) {
        const moved = Math.sqrt(mx * mx + my * my + mz * mz);
        if (moved > maxSpeed * dt) {
          mx = (vx = (mx * maxSpeed) / moved) * dt;
          my = (vy = (my * maxSpeed) / moved) * dt;
          mz = (vz = (mz * maxSpeed) / moved) * dt;
        }
        const kept = Math.min(1, maxSpeed / Math.sqrt(vx * vx + vy * vy + vz * vz));
        vx *= kept;
        vy *= kept;
        vz *= kept;
      }
      x += mx;
      y += my;
      z += mz;
    } else if (code === CUT) {
      const jump = [px - gx, py - gy, pz - gz];
      end = repeatTick(ticks, repeatTick(ticks, end, 2, jump), 2, jump);
      x += px - gx;
      y += py - gy;
      z += pz - gz;
    } else if (code === PLACE) {
      x = px;
      y = py;
      z = pz;
      continue;
    } else if (code !== JUMP && code !== END_TICK) {
      const kept = Math.min(1, maxSpeed / Math.sqrt(px * px + py * py + pz * pz));
      vx = px * kept;
      vy = py * kept;
      vz = pz * kept;
      continue;
    }

    if (code !== END_TICK) {
      gx = px;
      gy = py;
      gz = pz;
    }
    const gap = (gx - x) * (gx - x) + (gy - y) * (gy - y) + (gz - z) * (gz - z);
    if (hasLeash && code !== END_TICK && gap > maxLag * maxLag) {
      const drag = 1 - maxLag / Math.sqrt(gap);
      const rate = code <= TICK && dt > 0 ? drag / dt : 0;
      vx += (gx - x) * rate;
      vy += (gy - y) * rate;
      vz += (gz - z) * rate;
      x += (gx - x) * drag;
      y += (gy - y) * drag;
      z += (gz - z) * drag;
    }
    if (code === TICK || code === END_TICK) {
      ticks[end] = x;
      ticks[end + 1] = y;
      ticks[end + 2] = z;
      ticks[end + 3] = vx;
      ticks[end + 4] = vy;
      ticks[end + 5] = vz;
      end += TICK_SIZE;
      if (gap < atRest && at >= stillFrom && vx * vx + vy * vy + vz * vz < atRest) break;
    }
  }
  return repeatTick(ticks, end, 1, []);
}

export function runCell(out: CellFigures, programme: codes.Programme, config: FollowConfig): void {
  const { frames, ticks, t, rest, end } = programme;
  const lastTick = follow(programme, config) - TICK_SIZE;
  const origin = rest === 0 ? 0 : rest - 1;
  // The last frame's velocity; and the last move's direction and length, squared.
  let vx = 0, vy = 0, vz = 0, ux = 0, uy = 0, uz = 0, distance = 0; // prettier-ignore
  let lag = 0, speed = 0, acceleration = 0, furthest = 0, lastOutside = 0, frame = 0; // prettier-ignore

  for (let at = 0; at < frames.length; at += FRAME_SIZE) {
    const wanted = frames[at] | 0;
    const to = wanted < lastTick ? wanted : lastTick;
    let dx = ticks[to] - frames[at + 2];
    let dy = ticks[to + 1] - frames[at + 3];
    let dz = ticks[to + 2] - frames[at + 4];
    let wx = ticks[to + 3], wy = ticks[to + 4], wz = ticks[to + 5]; // prettier-ignore
    const back = frames[at + 1];
    if (back !== 0) {
      const from = to - TICK_SIZE;
      dx += (ticks[from] - ticks[to]) * back;
      dy += (ticks[from + 1] - ticks[to + 1]) * back;
      dz += (ticks[from + 2] - ticks[to + 2]) * back;
      wx += (ticks[from + 3] - wx) * back;
      wy += (ticks[from + 4] - wy) * back;
      wz += (ticks[from + 5] - wz) * back;
    }
    const gap = dx * dx + dy * dy + dz * dz;
    if (gap > lag) lag = gap;
    if (frame === origin) {
      ux = end[0] - frames[at + 2] - dx;
      uy = end[1] - frames[at + 3] - dy;
      uz = end[2] - frames[at + 4] - dz;
      distance = ux * ux + uy * uy + uz * uz;
      lastOutside = frame;
    } else if (frame > origin) {
      if (gap > SETTLE_BAND * SETTLE_BAND * distance) lastOutside = frame;
      const past = dx * ux + dy * uy + dz * uz;
      if (past > furthest) furthest = past;
    }

    const pace = wx * wx + wy * wy + wz * wz;
    const change =
      ((wx - vx) * (wx - vx) + (wy - vy) * (wy - vy) + (wz - vz) * (wz - vz)) * frames[at + 5];
    if (pace > speed) speed = pace;
    if (change > acceleration) acceleration = change;
    vx = wx;
    vy = wy;
    vz = wz;
    frame++;
    if (wanted > lastTick && frame > rest + 1) break;
  }

  const arrives = rest >= 0 && distance > 0;
  const settleTime = lastOutside < frame - 1 ? t[lastOutside + 1] - t[Math.max(0, rest)] : Infinity;
  out.settleTime = arrives ? settleTime : NaN;
  out.overshoot = arrives ? furthest / distance : NaN;
  out.lag = Math.sqrt(lag);
  out.peakSpeed = Math.sqrt(speed);
  out.peakAcceleration = Math.sqrt(acceleration);
}
