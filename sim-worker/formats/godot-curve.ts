import type { ExportedRail } from "../runtime/exported-preset";
import { DEGREES } from "../../common/units";

/** The rail as a Godot 4 `Curve3D` resource, for a Path3D that needs none of our scripts. */
export function godotCurve(rail: ExportedRail): string {
  const { positions, inHandles, outHandles, rolls, closed } = rail;
  const count = positions.length / 3;
  // `closed` came only in Godot 4.4, so a loop ends on its first point again.
  const indices = Array.from({ length: closed ? count + 1 : count }, (_, index) => index % count);
  const points = indices.flatMap((index) =>
    [inHandles, outHandles, positions].flatMap((list) => list.slice(3 * index, 3 * index + 3)),
  );
  // A rail that never rolls has none listed.
  const tilts = indices.map((_, index) => (rolls.at(index) ?? 0) / DEGREES);
  return `[gd_resource type="Curve3D" format=3]

[resource]
_data = {
"points": PackedVector3Array(${points.join(", ")}),
"tilts": PackedFloat32Array(${tilts.join(", ")})
}
point_count = ${indices.length}
`;
}
