import type { Check, Joint } from "../../../sim-worker/analysis/rail/joints";
import type { SeriesStyle } from "../../charts/lane";

export const CHECK_STEPS: Record<
  Check,
  { number: string; title: string; unit: string; felt: string }
> = {
  direction: { number: "1", title: "Direction", unit: "°", felt: "whips round" },
  speed: { number: "2", title: "Speed", unit: "m/s", felt: "lurches" },
  acceleration: { number: "3", title: "Acceleration", unit: "m/s²", felt: "tugs" },
};

/** A badge for each failing joint, numbered by the step of the check at which it fails. */
export function jointBadges(
  joints: readonly Joint[],
): (SeriesStyle & { point: number; time: number })[] {
  return joints.flatMap(({ fails, point, time }) =>
    fails ? { point, time, label: CHECK_STEPS[fails].number, color: "--error" } : [],
  );
}
