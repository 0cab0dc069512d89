/** Changes that keep the ratios between a spring's axes. Stateless, so the page shares it. */
import { formatNumber, roundToDigits } from "../../../common/units";
import type { Camera } from "../../../presets/schema/camera";
import { axisValues, mapAxes, oneIfEqual, type PerAxis } from "../../../presets/schema/field";
import { DAMPING_RATIO, STIFFNESS, type Follow } from "../../../presets/schema/follow";

const FIELDS = { stiffness: STIFFNESS, dampingRatio: DAMPING_RATIO };

type SpringKey = keyof typeof FIELDS;

/** The axis that has `from` gets `to`, and the others keep their proportion to it. */
export function inProportion(follow: Follow, key: SpringKey, from: number, to: number): PerAxis {
  if (from === 0) return to;
  const { min, max } = FIELDS[key];
  return mapAxes(follow[key], (each) =>
    Math.min(max, Math.max(min, each === from ? to : roundToDigits((each * to) / from, 6))),
  );
}

/** On the softest or the bounciest axis, which is the one that misses a goal first. */
export function leastOf({ follow }: Camera, key: SpringKey): number {
  return Math.min(...axisValues(follow[key]));
}

export function withLeast(camera: Camera, key: SpringKey, least: number): Camera {
  const values = inProportion(camera.follow, key, leastOf(camera, key), least);
  return { ...camera, follow: { ...camera.follow, [key]: values } };
}

export function axesInWords(values: PerAxis): string {
  const distinct = [oneIfEqual(axisValues(values))].flat();
  return distinct.map((each) => formatNumber(each, 4)).join(", ");
}

export function differsByAxis({ follow }: Camera, key: SpringKey): boolean {
  return new Set(axisValues(follow[key])).size > 1;
}
