import type { Rail } from "../../presets/schema/rail";
import { DURATION, type Scenario } from "../../presets/schema/scenario";
import { hasLength, railJourney } from "./rail-config";
import { roundToDigits } from "../../common/units";

/**
 * The seconds that `scenario` needs once its rail has changed. It covers as many laps, or as much
 * of the way, as it did, and then waits at the end for as long.
 */
export function rideDuration({ target, duration }: Scenario, before: Rail, after: Rail): number {
  if (target.kind !== "rail" || !hasLength(before) || !hasLength(after)) return duration;
  const [was, is] = [before, after].map((rail) => railJourney(rail).config.duration);
  if (was === is) return duration;
  const ridden = before.closed ? duration : Math.min(duration, was);
  const seconds = roundToDigits((ridden * is) / was + duration - ridden, 9);
  return Math.min(DURATION.max, Math.max(DURATION.min, seconds));
}
