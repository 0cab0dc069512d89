import { RigInput } from "../../kernel/rig/io";
import { lastAtOrBefore } from "../../kernel/search";
import { TIME_TOLERANCE } from "../../scenario/motion";
import { DEFAULT_FPS, type Run } from "../../scenario/run";
import { distanceBetween, length3 } from "../../scenario/trace";

/** A sudden change in the real camera's velocity, which nothing in the game asked for. */
export interface Pop {
  frame: number;
  time: number;
  /** m/s by which the velocity changes, and the metres by which that puts the camera out of place. */
  change: number;
  distance: number;
}

/** Seconds. Shorter frames are joined, so that a pop measures much the same at any high frame rate. */
const SHORTEST_SPAN = 0.8 / DEFAULT_FPS;

/** Seconds. A jump starts and stops, and jolts that are this near each other are seen as one. */
const SAME_POP = 0.06;

/** Seconds after a jump of the target in which the camera may rush after it. */
const AFTER_A_JUMP = 0.5;

/** Seconds after a pop of the target's own, such as a crash, in which the camera may share it. */
const AFTER_A_JOLT = 0.1;

/** Seconds. Jumps that come as thick as this are a target that moves in steps. */
const STEPPING_GAP = 0.25;

/** The game times of a target's jumps, apart from those of one that moves in steps. */
export function loneJumps({ jumps }: Run["motion"]): number[] {
  const isThick = (at: number): boolean => jumps[at + 2] - jumps[at] <= 2 * STEPPING_GAP;
  return jumps.filter((_, at) => !isThick(at) && !isThick(at - 1) && !isThick(at - 2));
}

/** The game times at which the target jumps and leaves the camera behind, a late start included. */
export function jumpsLeftBehind({ scenario, motion, trace, cuts, gameClock }: Run): number[] {
  const cutTimes = cuts.map((frame) => gameClock.gameTime(trace.t[Math.max(0, frame - 1)]));
  const isCut = (time: number): boolean => {
    const at = lastAtOrBefore(cutTimes, time);
    return at >= 0 && time <= gameClock.gameTime(trace.t[cuts[at]]) + TIME_TOLERANCE;
  };
  const jumps = loneJumps(motion).filter((time) => !isCut(time));
  return scenario.start ? [0, ...jumps] : jumps;
}

/** m/s by which the player's own look input changes the camera's velocity, at the most. */
function changeFromLook(run: Run, frame: number, times: number[]): number {
  const { camera, motion, trace } = run;
  if (!camera.orbit) return 0;
  const [first, middle, last] = times.map((time) => {
    const input = new RigInput();
    motion.sample(input, time);
    return input;
  });
  const rates = (from: RigInput, to: RigInput, dt: number): number[] => [
    (to.lookYaw - from.lookYaw) / dt,
    (to.lookPitch - from.lookPitch) / dt,
  ];
  const before = rates(first, middle, times[1] - times[0]);
  const after = rates(middle, last, times[2] - times[1]);
  const sped = Math.hypot(after[0] - before[0], after[1] - before[1]);
  const swung = Math.hypot(...after) ** 2 * (times[2] - times[1]);
  return (sped + swung) * distanceBetween(trace.position, frame, trace.followed, frame);
}

/** m/s in the target's own largest change of velocity, from time `since` up to frame `last`. */
function targetJolt(
  { trace: { target } }: Run,
  t: Float64Array,
  since: number,
  last: number,
): number {
  // The camera starts at rest, so a target that starts at speed has a jolt there.
  const velocityTo = (frame: number): number[] =>
    target.map((column) => (column[frame] - column[frame - 1]) / (t[frame] - t[frame - 1]) || 0);
  let [jolt, later] = [0, velocityTo(last)];
  for (let frame = last - 1; frame >= 0 && t[frame] >= since; frame--) {
    if (t[frame] === t[frame - 1]) continue;
    const [x, y, z] = velocityTo(frame);
    jolt = Math.max(jolt, length3(later[0] - x, later[1] - y, later[2] - z));
    later = [x, y, z];
  }
  return jolt;
}

/** It is judged on the game's clock, so a pause is no pop. `least` is in m/s. */
export function popsOf(run: Run, least: number): Pop[] {
  const { camera, trace, gameClock, cuts } = run;
  const [x, y, z] = trace.position;
  const t = gameClock.isScaled ? trace.t.map((time) => gameClock.gameTime(time)) : trace.t;
  const jumps = jumpsLeftBehind(run);
  // A cut starts its ticks afresh, so the camera stands still for up to two of them.
  const restart = camera.timestep.mode === "fixed" ? 2 / camera.timestep.hz : 0;
  const pops: Pop[] = [];
  let lastJolt = -Infinity;
  let [first, middle] = [-1, 0];
  for (let last = 1; last < t.length; last++) {
    const after = t[last] - t[middle];
    if (after < SHORTEST_SPAN) continue;
    const [from, at] = [first, middle];
    [first, middle] = [middle, last];
    if (from < 0) continue;
    const before = t[at] - t[from];
    const change = length3(
      (x[last] - x[at]) / after - (x[at] - x[from]) / before,
      (y[last] - y[at]) / after - (y[at] - y[from]) / before,
      (z[last] - z[at]) / after - (z[at] - z[from]) / before,
    );
    if (!(change > least && change < Infinity)) continue;

    const cut = cuts[lastAtOrBefore(cuts, last)];
    if (cut > from || t[from] < t[cut] + restart) continue;
    if (t[from] < jumps[lastAtOrBefore(jumps, t[last] + TIME_TOLERANCE)] + AFTER_A_JUMP) continue;
    const jolt = targetJolt(run, t, t[from] - AFTER_A_JOLT, last);
    const asked = (jolt > least ? jolt : 0) + changeFromLook(run, at, [t[from], t[at], t[last]]);
    if (change - asked <= least) continue;
    const pop = { frame: last, time: trace.t[last], change, distance: change * after };
    const latest = pops[pops.length - 1];
    if (t[at] - lastJolt > SAME_POP) pops.push(pop);
    // It keeps the frame on which it starts, and takes the size of its largest jolt.
    else if (change > latest.change) Object.assign(latest, { change, distance: pop.distance });
    lastJolt = t[last];
  }
  return pops;
}
