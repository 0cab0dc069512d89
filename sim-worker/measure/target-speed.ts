import { RigInput } from "../kernel/rig/io";
import { lastAtOrBefore } from "../kernel/search";
import type { Run } from "../scenario/run";
import { TIME_TOLERANCE } from "../scenario/motion";
import { targetMotion } from "../scenario/target-motion";
import { roundToDigits } from "../../common/units";

/** Seconds. A speed must hold this long to count, which leaves out a recording's noise. */
const WINDOW = 0.1;

/** Windows in a row, so a second, for which a speed must hold for its lag to build up. */
const SUSTAINED = 10;

/** m/s at which lag is quoted when the scenario's target only jumps: a character's run. */
const RUNNING_SPEED = 6;

/** The speed at which to quote a steady lag: the highest that the target keeps up over the ground. */
export function quotedSpeed(run: Run): number {
  const speeds = windowSpeeds(run, true);
  let held = 0;
  for (let end = SUSTAINED; end <= speeds.length; end++)
    held = Math.max(held, Math.min(...speeds.slice(end - SUSTAINED, end)));
  return roundToDigits(held || highest(speeds), 2) || RUNNING_SPEED;
}

/** The target's top speed in m/s, leaving out its jumps and teleports. */
export function topTargetSpeed(run: Run): number {
  return highest(windowSpeeds(run, false));
}

function highest(speeds: readonly number[]): number {
  return speeds.reduce((a, b) => Math.max(a, b), 0);
}

/** The target's speed in each window that holds no jump or teleport. `level` leaves out its climb. */
function windowSpeeds(run: Run, level: boolean): number[] {
  const { rail, scenario, gameClock } = run;
  const duration = gameClock.gameTime(scenario.duration);
  if (duration === 0) return [];
  const teleports = (scenario.events ?? []).filter(({ kind }) => kind === "teleport");
  const motion = targetMotion(scenario, rail, run.level);
  const breaks = [...motion.jumps, ...teleports.map(({ t }) => gameClock.gameTime(t))];
  breaks.sort((a, b) => a - b);
  const window = Math.min(WINDOW, duration);
  const from = new RigInput();
  const to = new RigInput();
  const speeds: number[] = [];
  for (let index = 0; (index + 1) * window <= duration + TIME_TOLERANCE; index++) {
    const start = index * window;
    const lastBreak = lastAtOrBefore(breaks, start + window + TIME_TOLERANCE);
    if (lastBreak >= 0 && breaks[lastBreak] > start) continue;
    motion.sample(from, start);
    motion.sample(to, start + window);
    if (level) to.position.y = from.position.y;
    speeds.push(to.position.subtract(to.position, from.position).length() / window);
  }
  return speeds;
}
