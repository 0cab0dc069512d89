import type { FollowConfig } from "../../kernel/rig/config";
import { lawCoefficients } from "../../kernel/rig/law-coefficients";
import { StepCoefficients } from "../../kernel/spring/step-coefficients";
import { SETTLE_BAND } from "../metrics";
import * as codes from "./programme";

const { ADVANCE, CUT, END_TICK, FRAME, INSTRUCTION, JUMP, PLACE, TICK } = codes;

/** NaN where the run does not define it. A camera that has not settled by the end takes Infinity. */
export class CellFigures {
  settleTime = NaN;
  overshoot = NaN;
  lag = NaN;
  peakSpeed = NaN;
  peakAcceleration = NaN;
}

/** Within a billionth of the move, squared, a camera has arrived, and no figure can change any more. */
const AT_REST = 1e-18;

const [a, b, c] = [new StepCoefficients(), new StepCoefficients(), new StepCoefficients()];

/**
 * The follow stage and `measure` in one loop, with all state in locals, since a map runs it sixteen
 * thousand times. Destructuring an array into them would box them all. A test holds it to the real rig.
 */
export function runCell(
  out: CellFigures,
  { instructions, t, rest, end }: codes.Programme,
  follow: FollowConfig,
): void {
  const { law, maxSpeed, maxLag } = follow;
  const isLimited = maxSpeed < Infinity || maxLag < Infinity;
  // The follower and its goal; the last tick and the one before; and the last frame's velocity.
  let x = 0, y = 0, z = 0, vx = 0, vy = 0, vz = 0, gx = 0, gy = 0, gz = 0; // prettier-ignore
  let lx = 0, ly = 0, lz = 0, lvx = 0, lvy = 0, lvz = 0; // prettier-ignore
  let ex = 0, ey = 0, ez = 0, evx = 0, evy = 0, evz = 0; // prettier-ignore
  let fvx = 0, fvy = 0, fvz = 0; // prettier-ignore
  // The last move: its direction, length and settling band.
  let ux = 0, uy = 0, uz = 0, distance = 0, band = Infinity; // prettier-ignore
  let lag = 0, speed = 0, acceleration = 0, furthest = 0, lastOutside = 0, frame = 0; // prettier-ignore
  let dt = NaN;

  for (let at = 0; at < instructions.length; at += INSTRUCTION) {
    const code = instructions[at];
    const px = instructions[at + 1];
    const py = instructions[at + 2];
    const pz = instructions[at + 3];
    const amount = instructions[at + 4];
    if (code === FRAME) {
      const dx = ex + (lx - ex) * amount - px;
      const dy = ey + (ly - ey) * amount - py;
      const dz = ez + (lz - ez) * amount - pz;
      const wx = evx + (lvx - evx) * amount;
      const wy = evy + (lvy - evy) * amount;
      const wz = evz + (lvz - evz) * amount;
      const rate = instructions[at + 5];
      const gap = dx * dx + dy * dy + dz * dz;
      const pace = wx * wx + wy * wy + wz * wz;
      const change =
        ((wx - fvx) * (wx - fvx) + (wy - fvy) * (wy - fvy) + (wz - fvz) * (wz - fvz)) * rate * rate;
      if (gap > lag) lag = gap;
      if (pace > speed) speed = pace;
      if (change > acceleration) acceleration = change;
      fvx = wx;
      fvy = wy;
      fvz = wz;
      if (frame === rest - 1 || (rest === 0 && frame === 0)) {
        ux = end[0] - px - dx;
        uy = end[1] - py - dy;
        uz = end[2] - pz - dz;
        distance = ux * ux + uy * uy + uz * uz;
        band = SETTLE_BAND * SETTLE_BAND * distance;
        lastOutside = frame;
      } else if (frame >= rest) {
        if (gap > band) lastOutside = frame;
        const past = dx * ux + dy * uy + dz * uz;
        if (past > furthest) furthest = past;
      }
      frame++;
      if (gap + pace < AT_REST * distance) break;
      continue;
    }

    if (code === TICK || code === ADVANCE) {
      if (amount !== dt) {
        dt = amount;
        lawCoefficients(a, law, 0, dt);
        lawCoefficients(b, law, 1, dt);
        lawCoefficients(c, law, 2, dt);
      }
      let mx = a.moveByGap * (px - x) + a.moveByVelocity * vx + a.moveByTravel * (px - gx);
      let my = b.moveByGap * (py - y) + b.moveByVelocity * vy + b.moveByTravel * (py - gy);
      let mz = c.moveByGap * (pz - z) + c.moveByVelocity * vz + c.moveByTravel * (pz - gz);
      vx = a.velocityByGap * (px - x) + a.velocityByVelocity * vx + a.velocityByTravel * (px - gx);
      vy = b.velocityByGap * (py - y) + b.velocityByVelocity * vy + b.velocityByTravel * (py - gy);
      vz = c.velocityByGap * (pz - z) + c.velocityByVelocity * vz + c.velocityByTravel * (pz - gz);
      if (isLimited) {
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
      x += px - gx;
      y += py - gy;
      z += pz - gz;
      lx += px - gx;
      ly += py - gy;
      lz += pz - gz;
      ex += px - gx;
      ey += py - gy;
      ez += pz - gz;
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
      const drag =
        maxLag < Infinity
          ? 1 - maxLag / Math.sqrt((gx - x) ** 2 + (gy - y) ** 2 + (gz - z) ** 2)
          : 0;
      if (drag > 0) {
        const rate = code <= TICK && dt > 0 ? drag / dt : 0;
        vx += (gx - x) * rate;
        vy += (gy - y) * rate;
        vz += (gz - z) * rate;
        x += (gx - x) * drag;
        y += (gy - y) * drag;
        z += (gz - z) * drag;
      }
    }
    if (code === TICK || code === END_TICK) {
      ex = lx;
      ey = ly;
      ez = lz;
      evx = lvx;
      evy = lvy;
      evz = lvz;
      lx = x;
      ly = y;
      lz = z;
      lvx = vx;
      lvy = vy;
      lvz = vz;
    }
  }

  const arrives = rest >= 0 && distance > 0;
  out.settleTime = !arrives
    ? NaN
    : lastOutside < frame - 1
      ? t[lastOutside + 1] - t[rest]
      : Infinity;
  out.overshoot = arrives ? furthest / distance : NaN;
  out.lag = Math.sqrt(lag);
  out.peakSpeed = Math.sqrt(speed);
  out.peakAcceleration = Math.sqrt(acceleration);
}
