import { levelSchema } from "../../presets/schema/level";
import { packMesh } from "../../sim-worker/level/pack";

/** An object from triangles, each three corners, moved by `at`. */
export function object(name, triangles, at = [0, 0, 0], more = {}) {
  const positions = Float32Array.from(triangles.flat(2));
  const indices = Uint32Array.from({ length: positions.length / 3 }, (_, index) => index);
  const placements = Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, ...at);
  return {
    name,
    role: "blocks",
    isConvex: false,
    shape: { positions, indices },
    placements,
    ...more,
  };
}

export const levelWith = (...objects) =>
  levelSchema.parse({ file: { name: "test.glb", mesh: packMesh(objects) } });

export const quad = (a, b, c, d) => [
  [a, b, c],
  [a, c, d],
];

/** A square floor that faces up. */
export const floor = (half, y = 0) =>
  quad([-half, y, -half], [-half, y, half], [half, y, half], [half, y, -half]);

/** The twelve triangles of a box between two corners, facing out. */
export function cuboid([x, y, z], [X, Y, Z]) {
  return [
    quad([x, Y, z], [x, Y, Z], [X, Y, Z], [X, Y, z]),
    quad([x, y, z], [X, y, z], [X, y, Z], [x, y, Z]),
    quad([x, y, Z], [X, y, Z], [X, Y, Z], [x, Y, Z]),
    quad([x, y, z], [x, Y, z], [X, Y, z], [X, y, z]),
    quad([X, y, z], [X, Y, z], [X, Y, Z], [X, y, Z]),
    quad([x, y, z], [x, y, Z], [x, Y, Z], [x, Y, z]),
  ].flat();
}
