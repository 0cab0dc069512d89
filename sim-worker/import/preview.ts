import type { Rail } from "../../presets/schema/rail";
import type { Capture } from "../../presets/schema/recording";
import type { Scenario } from "../../presets/schema/scenario";
import { pointsAlong, railJourney } from "../scenario/rail-config";

/** At most this many points are drawn in the import dialog. */
const PREVIEW_POINTS = 1500;

type Preview = readonly Float64Array[];

/** The longest frame in each stretch. */
export function capturePreview({ ms }: Capture): Preview {
  const stride = Math.ceil(ms.length / PREVIEW_POINTS);
  return [
    new Float64Array(Math.ceil(ms.length / stride)).map((_, at) =>
      Math.max(...ms.subarray(at * stride, (at + 1) * stride)),
    ),
  ];
}

export function railPreview(rail: Rail): Preview {
  return pointsAlong(railJourney(rail).table, PREVIEW_POINTS - 1);
}

export function motionPreview({ target }: Scenario): Preview {
  if (target.kind !== "recording") return [];
  const count = Math.min(PREVIEW_POINTS, target.t.length);
  const rowOf = (at: number): number => Math.round((at * (target.t.length - 1)) / (count - 1));
  return [target.x, target.y, target.z].map((values) =>
    new Float64Array(count).map((_, at) => values[rowOf(at)]),
  );
}
