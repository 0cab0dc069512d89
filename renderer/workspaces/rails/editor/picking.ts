import { clamp } from "../../../../common/scale";
import type { Triple } from "../../../../presets/schema/field";
import type { Rail, RailPoint } from "../../../../presets/schema/rail";
import type { RailDrawing } from "../../../../sim-worker/studies/rails/drawing";
import { combine, ZERO, type Part } from "../point-edits";
import type { EditorCamera, Pixel } from "../../../features/level/editor-camera";

/** Pixels from which something can be picked. */
const REACH = 10;

/** Beyond this many points, only the selected one shows its handles. */
const MOST_WITH_HANDLES = 60;

export interface Grip {
  point: number;
  part: Part;
  place: Triple;
}

export function positionGrip({ position }: RailPoint, point: number): Grip {
  return { point, part: "position", place: position };
}

/** The handles on show. An open rail has none before its start or after its end. */
export function handleGrips({ kind, points, closed }: Rail, selected: number): Grip[] {
  if (kind !== "bezier") return [];
  const shown = points.length <= MOST_WITH_HANDLES ? [...points.keys()] : [selected];
  return shown.flatMap((point) =>
    (["in", "out"] as const)
      .filter((part) => closed || point !== (part === "in" ? 0 : points.length - 1))
      .map((part) => ({
        point,
        part,
        place: combine(points[point].position, 1, points[point][part] ?? ZERO, 1),
      })),
  );
}

/** The nearest point or handle. Where they coincide the point wins, or with `handlesFirst` loses. */
export function gripAt(
  camera: EditorCamera,
  rail: Rail,
  selected: number,
  at: Pixel,
  handlesFirst: boolean,
): Grip | null {
  const points = rail.points.map(positionGrip);
  const handles = handleGrips(rail, selected);
  let best: Grip | null = null;
  let nearest = REACH;
  for (const grip of handlesFirst
    ? [...handles.reverse(), ...points]
    : [...points.slice(selected, selected + 1), ...points, ...handles]) {
    const { x, y } = camera.project(...grip.place);
    const distance = Math.hypot(x - at.x, y - at.y);
    if (distance < nearest) [best, nearest] = [grip, distance];
  }
  return best;
}

export function curveAt(
  camera: EditorCamera,
  { points, samplesPerSegment: each }: RailDrawing,
  at: Pixel,
): { segment: number; u: number } | null {
  const [xs, ys, zs] = points;
  let best: { segment: number; u: number } | null = null;
  let nearest = REACH;
  let from = at;
  for (let sample = 0; sample < xs.length; sample++) {
    const to = camera.project(xs[sample], ys[sample], zs[sample]);
    if (sample % each > 0) {
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      const share = clamp(
        ((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy),
        0,
        1,
      );
      const distance = Math.hypot(from.x + dx * share - at.x, from.y + dy * share - at.y);
      const u = ((sample % each) - 1 + share) / (each - 1);
      if (distance < nearest)
        [best, nearest] = [{ segment: Math.floor(sample / each), u }, distance];
    }
    from = to;
  }
  return best;
}
