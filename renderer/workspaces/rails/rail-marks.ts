import type { Check, Joint } from "../../../sim-worker/analysis/rail/joints";
import type { SeriesStyle } from "../../charts/lane";

export const CHECK_STEPS: Record<
  Check,
  { number: string; title: string; unit: string; felt: string; badge: string }
> = {
  direction: { number: "1", title: "Direction", unit: "°", felt: "whips round", badge: "Whip" },
  speed: { number: "2", title: "Speed", unit: "m/s", felt: "lurches", badge: "Lurch" },
  acceleration: { number: "3", title: "Acceleration", unit: "m/s²", felt: "tugs", badge: "Tug" },
};

/** A word for each failing joint. A number there would be taken for the point's. */
export function jointBadges(
  joints: readonly Joint[],
): (SeriesStyle & { point: number; time: number; fails: Check })[] {
  return joints.flatMap(({ fails, point, time }) =>
    fails ? { point, time, fails, label: CHECK_STEPS[fails].badge, color: "--error" } : [],
  );
}
