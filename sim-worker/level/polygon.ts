import { ShapeUtils, Vector2 } from "three";

/**
 * Calls `add` with each triangle of a polygon, wound as it is. A fan would cover the doorway in a
 * wall that is one face, so a polygon with a hollow in it has its ears clipped.
 */
export function triangulatePolygon(
  positions: Float64Array,
  corners: Uint32Array,
  add: (a: number, b: number, c: number) => void,
): void {
  const { length } = corners;
  const along = (corner: number, axis: number): number =>
    positions[3 * corners[corner % length] + (axis % 3)] - positions[3 * corners[0] + (axis % 3)];
  /** Twice the area of three corners, seen along `axis`. */
  const area = (a: number, b: number, c: number, axis: number): number =>
    (along(b, axis + 1) - along(a, axis + 1)) * (along(c, axis + 2) - along(a, axis + 2)) -
    (along(b, axis + 2) - along(a, axis + 2)) * (along(c, axis + 1) - along(a, axis + 1));
  let [axis, whole, fanFits] = [0, 0, true];
  for (let each = 0; each < 3 && length > 3; each++) {
    let sum = 0;
    for (let at = 2; at < length; at++) sum += area(0, at - 1, at, each);
    if (Math.abs(sum) > Math.abs(whole)) [axis, whole] = [each, sum];
  }
  for (let at = 2; at < length && whole !== 0; at++)
    fanFits &&= area(0, at - 1, at, axis) * whole >= 0;
  if (fanFits) {
    for (let at = 2; at < length; at++) add(corners[0], corners[at - 1], corners[at]);
    return;
  }
  const outline = Array.from(
    corners,
    (_, at) => new Vector2(along(at, axis + 1), along(at, axis + 2)),
  );
  for (const [a, b, c] of ShapeUtils.triangulateShape(outline, [])) {
    if (area(a, b, c, axis) * whole >= 0) add(corners[a], corners[b], corners[c]);
    else add(corners[a], corners[c], corners[b]);
  }
}
