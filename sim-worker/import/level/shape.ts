import type { Shape } from "../../level/mesh";
import type { Reading } from "../reading";

/** Triangles over vertices that other parts may share. */
export interface Part {
  positions: Float32Array | Float64Array;
  indices: Uint32Array;
}

/** Where each vertex lies in the shape being made, plus 1. All 0 between uses. */
const placesByPositions = new WeakMap<object, Uint32Array>();

/**
 * One shape, with only the vertices that it uses, in the order of their first use, less `origin`.
 * A triangle with a corner that is not a number is left out.
 */
export function joinParts(parts: Part[], reading: Reading, origin = [0, 0, 0]): Shape {
  const corners = parts.reduce((sum, { indices }) => sum + indices.length, 0);
  const most = parts.reduce(
    (sum, each) => sum + Math.min(each.positions.length, 3 * each.indices.length),
    0,
  );
  const shape = { positions: new Float32Array(most), indices: new Uint32Array(corners) };
  let [vertices, corner] = [0, 0];
  for (const { positions, indices } of parts) {
    const places = placesByPositions.get(positions) ?? new Uint32Array(positions.length / 3);
    placesByPositions.set(positions, places);
    const isSound = (vertex: number): boolean => {
      if (vertex >= places.length)
        throw new Error(`a triangle uses vertex ${vertex + 1} of only ${places.length}`);
      const at = 3 * vertex;
      return (
        places[vertex] > 0 ||
        Math.abs(positions[at]) + Math.abs(positions[at + 1]) + Math.abs(positions[at + 2]) < 1e38
      );
    };
    for (let first = 0; first < indices.length; first += 3) {
      if (!(isSound(indices[first]) && isSound(indices[first + 1]) && isSound(indices[first + 2])))
        continue;
      for (let at = first; at < first + 3; at++) {
        const vertex = indices[at];
        if (places[vertex] === 0) {
          for (let axis = 0; axis < 3; axis++)
            shape.positions[3 * vertices + axis] = positions[3 * vertex + axis] - origin[axis];
          places[vertex] = ++vertices;
        }
        shape.indices[corner++] = places[vertex] - 1;
      }
    }
    for (let at = 0; at < indices.length; at++) places[indices[at]] = 0;
  }
  if (corner < corners) reading.note("Left out triangles with a corner that is not a number.");
  return {
    positions: shape.positions.subarray(0, 3 * vertices),
    indices: shape.indices.subarray(0, corner),
  };
}
