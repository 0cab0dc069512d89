/** Goals as a designer reads them. Stateless, so the renderer and the command share it. */
import type { GoalName } from "../../presets/schema/goals";
import { formatLength, formatPercent, formatSeconds, withUnit } from "../../common/units";

export const GOAL_WORDS: Record<GoalName, { noun: string; format: (value: number) => string }> = {
  maxOvershoot: { noun: "overshoot", format: formatPercent },
  settleTime: { noun: "settling time", format: formatSeconds },
  maxLag: { noun: "lag", format: formatLength },
  maxPeakSpeed: { noun: "peak speed", format: (value) => withUnit(value, "m/s") },
  maxPeakAcceleration: { noun: "peak acceleration", format: (value) => withUnit(value, "m/s²") },
};
