import { InputError } from "../../../common/input-error";
import type { Depth } from "../../../presets/schema/world";
import { depthGap } from "../../kernel/depth";
import { bisect, bisectByRatio } from "../../kernel/search";
import { roundUpToDigits } from "../../../common/units";

const SAMPLES = 240;

/** Reversing an integer buffer changes nothing, so these are all the cases. */
const BUFFERS = [
  { format: "16-bit", reversed: false },
  { format: "24-bit", reversed: false },
  { format: "float32", reversed: false },
  { format: "float32", reversed: true },
] as const;

export interface DepthView {
  /** Metres, from the near plane to the far one. */
  distances: number[];
  /** For each kind of buffer, the gap that it can resolve at those distances. */
  curves: ((typeof BUFFERS)[number] & { gaps: number[] })[];
  /** The plane that cuts the surfaces off, if `depth.distance` is not between the two. */
  clippedBy: "near" | "far" | null;
  /** For the chosen buffer: the gap resolved at `depth.distance`, or `null` where nothing is drawn. */
  gapAtDistance: number | null;
  /** Where `depth.gap` starts to fight, or `null` if it holds as far as the far plane. */
  fightsFrom: number | null;
  /** The nearest near plane at which they are drawn and do not fight, if there is one. */
  suggestedNear: number | null;
  /** Whether reversed float32 would draw them and keep them apart. */
  holdsReversed: boolean;
}

function spread({ near, far }: Depth): number[] {
  return Array.from(
    { length: SAMPLES },
    (_, index) => near * (far / near) ** ((index + 0.5) / SAMPLES),
  );
}

function fightsFrom(depth: Depth): number | null {
  const fights = (z: number): boolean => depthGap(depth, z) > depth.gap;
  const distances = [depth.near, ...spread(depth), depth.far];
  const first = distances.findIndex(fights);
  return first < 0 ? null : bisect(distances[Math.max(0, first - 1)], distances[first], fights);
}

function clippedBy({ near, far, distance }: Depth): DepthView["clippedBy"] {
  return distance > far ? "far" : distance < near ? "near" : null;
}

function holds(depth: Depth): boolean {
  return !clippedBy(depth) && depthGap(depth, depth.distance) <= depth.gap;
}

function suggestedNear(depth: Depth): number | null {
  const holdsAt = (near: number): boolean => holds({ ...depth, near });
  // Nothing is gained by a near plane under a centimetre.
  const near = roundUpToDigits(bisectByRatio(0.01, depth.distance, holdsAt));
  return near < depth.distance && holdsAt(near) ? near : null;
}

export function depthView(depth: Depth): DepthView {
  if (depth.far <= depth.near) throw new InputError("The far plane must be beyond the near plane.");
  const distances = spread(depth);
  const clipped = clippedBy(depth);
  return {
    distances,
    curves: BUFFERS.map((buffer) => ({
      ...buffer,
      gaps: distances.map((at) => depthGap({ ...depth, ...buffer }, at)),
    })),
    clippedBy: clipped,
    gapAtDistance: clipped ? null : depthGap(depth, depth.distance),
    fightsFrom: fightsFrom(depth),
    suggestedNear: suggestedNear(depth),
    holdsReversed: holds({ ...depth, format: "float32", reversed: true }),
  };
}
