/** Goals as a designer reads them. Stateless, so the renderer and the command share it. */
import type { GoalName, PictureGoal } from "../../presets/schema/goals";
import {
  formatLength,
  formatNumber,
  formatPercent,
  formatSeconds,
  withUnit,
} from "../../common/units";

export const GOAL_WORDS: Record<
  GoalName | PictureGoal,
  { noun: string; format: (value: number) => string }
> = {
  maxOvershoot: { noun: "overshoot", format: formatPercent },
  settleTime: { noun: "settling time", format: formatSeconds },
  maxLag: { noun: "lag", format: formatLength },
  maxPeakSpeed: { noun: "peak speed", format: (value) => withUnit(value, "m/s") },
  maxPeakAcceleration: { noun: "peak acceleration", format: (value) => withUnit(value, "m/s²") },
  maxOffScreen: { noun: "time off screen", format: formatPercent },
  maxHidden: { noun: "time hidden", format: formatPercent },
  maxTooClose: { noun: "time too close", format: formatPercent },
  maxPops: { noun: "pop count", format: formatNumber },
};
