import { InputError } from "../../../presets/input-error";
import type { Depth } from "../../../presets/schema/world";
import { depthGap } from "../../kernel/depth";
import { bisect } from "../../kernel/search";
import { roundUpToDigits } from "../../units";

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
  /** For the chosen buffer: the gap resolved at `depth.distance`, and where `depth.gap` starts to fight. */
  gapAtDistance: number;
  fightsFrom: number | null;
  /** The nearest near plane at which they do not fight at `depth.distance`. */
  suggestedNear: number;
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

export function depthView(depth: Depth): DepthView {
  if (depth.far <= depth.near) throw new InputError("The far plane must be beyond the near plane.");
  const z = Math.min(depth.far, Math.max(depth.near, depth.distance));
  const distances = spread(depth);
  const holds = (logNear: number): boolean =>
    depthGap({ ...depth, near: Math.exp(logNear) }, z) <= depth.gap;
  return {
    distances,
    curves: BUFFERS.map((buffer) => ({
      ...buffer,
      gaps: distances.map((at) => depthGap({ ...depth, ...buffer }, at)),
    })),
    gapAtDistance: depthGap(depth, z),
    fightsFrom: fightsFrom(depth),
    // Nothing is gained by a near plane under a centimetre.
    suggestedNear: roundUpToDigits(Math.exp(bisect(Math.log(0.01), Math.log(z), holds))),
  };
}
