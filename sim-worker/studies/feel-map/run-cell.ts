/**
 * The follow stage and `measure`, pared down because a map runs them sixteen thousand times. A test
 * holds them to the real rig. The arithmetic is kept out of the loops, with its state in typed
 * arrays: a loop that V8 compiles while it runs boxes its locals, and was three times slower.
 */
import type { FollowSettings } from "../../kernel/rig/settings";
import { SETTLE_BAND } from "../../measure/metrics";
import { followProgramme } from "./cell-follower";
import { FRAME_SIZE, TICK_SIZE, type Programme } from "./programme";

/** NaN where the run does not define it. A camera that has not settled by the end takes Infinity. */
export class CellFigures {
  settleTime = NaN;
  overshoot = NaN;
  lag = NaN;
  peakSpeed = NaN;
  peakAcceleration = NaN;
}

/** The largest of each so far, squared. */
const most = new Float64Array(4);
const [LAG, SPEED, ACCELERATION, PAST] = [0, 1, 2, 3];
/** The last move's x, y, z and squared length; and the velocity a frame before. */
const [move, before] = [new Float64Array(4), new Float64Array(3)];

/** Measures a frame, `sinceMove` after the last move began, and says if it is outside the settling band. */
function watch(
  { frames, ticks, end }: Programme,
  at: number,
  tick: number,
  sinceMove: number,
): boolean {
  let dx = ticks[tick] - frames[at + 2];
  let dy = ticks[tick + 1] - frames[at + 3];
  let dz = ticks[tick + 2] - frames[at + 4];
  let vx = ticks[tick + 3], vy = ticks[tick + 4], vz = ticks[tick + 5]; // prettier-ignore
  const back = frames[at + 1];
  if (back !== 0) {
    const from = tick - TICK_SIZE;
    dx += (ticks[from] - ticks[tick]) * back;
    dy += (ticks[from + 1] - ticks[tick + 1]) * back;
    dz += (ticks[from + 2] - ticks[tick + 2]) * back;
    vx += (ticks[from + 3] - vx) * back;
    vy += (ticks[from + 4] - vy) * back;
    vz += (ticks[from + 5] - vz) * back;
  }
  const ax = vx - before[0], ay = vy - before[1], az = vz - before[2]; // prettier-ignore
  const gap = dx * dx + dy * dy + dz * dz;
  const speed = vx * vx + vy * vy + vz * vz;
  const acceleration = (ax * ax + ay * ay + az * az) * frames[at + 5];
  if (gap > most[LAG]) most[LAG] = gap;
  if (speed > most[SPEED]) most[SPEED] = speed;
  if (acceleration > most[ACCELERATION]) most[ACCELERATION] = acceleration;
  before[0] = vx;
  before[1] = vy;
  before[2] = vz;
  if (sinceMove === 0) {
    move[0] = end[0] - frames[at + 2] - dx;
    move[1] = end[1] - frames[at + 3] - dy;
    move[2] = end[2] - frames[at + 4] - dz;
    move[3] = move[0] * move[0] + move[1] * move[1] + move[2] * move[2];
  }
  if (sinceMove <= 0) return true;
  const past = dx * move[0] + dy * move[1] + dz * move[2];
  if (past > most[PAST]) most[PAST] = past;
  return gap > SETTLE_BAND * SETTLE_BAND * move[3];
}

export function runCell(out: CellFigures, programme: Programme, config: FollowSettings): void {
  const { frames, t, rest } = programme;
  const lastTick = followProgramme(programme, config);
  const origin = rest === 0 ? 0 : rest - 1;
  let lastOutside = 0;
  let frame = 0;
  most.fill(0);
  for (let at = 0; at < frames.length; at += FRAME_SIZE) {
    const tick = frames[at] | 0;
    if (watch(programme, at, tick < lastTick ? tick : lastTick, frame - origin))
      lastOutside = frame;
    frame++;
    if (tick > lastTick && frame > rest + 1) break;
  }

  const arrives = rest >= 0 && move[3] > 0;
  const settleTime = lastOutside < frame - 1 ? t[lastOutside + 1] - t[Math.max(0, rest)] : Infinity;
  out.settleTime = arrives ? settleTime : NaN;
  out.overshoot = arrives ? most[PAST] / move[3] : NaN;
  out.lag = Math.sqrt(most[LAG]);
  out.peakSpeed = Math.sqrt(most[SPEED]);
  out.peakAcceleration = Math.sqrt(most[ACCELERATION]);
}
