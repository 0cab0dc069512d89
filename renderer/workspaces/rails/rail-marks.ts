import type { Check, Joint } from "../../../sim-worker/measure/rail/joints";
import type { SeriesStyle } from "../../features/charts/lane";

export const CHECK_STEPS: Record<
  Check,
  { number: string; title: string; unit: string; felt: string; badge: string }
> = {
  direction: { number: "1", title: "Direction", unit: "°", felt: "whips round", badge: "Whip" },
  speed: { number: "2", title: "Speed", unit: "m/s", felt: "lurches", badge: "Lurch" },
  acceleration: { number: "3", title: "Acceleration", unit: "m/s²", felt: "tugs", badge: "Tug" },
};

const CHECK_ORDER = Object.keys(CHECK_STEPS);

/** More would hide the path or trace. The table of joints has the rest. */
export const MOST_BADGES = 8;

/** A word for each failing joint, the worst first. A number there would be taken for the point's. */
export function jointBadges(
  joints: readonly Joint[],
): (SeriesStyle & { point: number; time: number; fails: Check })[] {
  return joints
    .flatMap(({ fails, point, time, jumps }) =>
      fails ? { point, time, fails, size: jumps[fails] } : [],
    )
    .sort((a, b) => CHECK_ORDER.indexOf(a.fails) - CHECK_ORDER.indexOf(b.fails) || b.size - a.size)
    .map((each) => ({ ...each, label: CHECK_STEPS[each.fails].badge, color: "--error" }));
}
