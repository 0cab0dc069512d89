import { OrthographicCamera, PerspectiveCamera, Vector3 } from "three";

/**
 * Where three.js draws `point`: x and y from −1 to 1, and the metres that it is ahead. `pose` is
 * position 3 and rotation 4, `fov` is in radians, and `height` is 0 for a perspective lens.
 */
export function drawnAt(point, pose, { fov, height, aspect }) {
  const [right, top] = [(height * aspect) / 2, height / 2];
  const camera = height
    ? new OrthographicCamera(-right, right, top, -top)
    : new PerspectiveCamera((fov * 180) / Math.PI, aspect);
  camera.position.fromArray(pose);
  camera.quaternion.fromArray(pose, 3);
  camera.updateMatrixWorld();
  const { x, y } = new Vector3(...point).project(camera);
  const depth = -camera.worldToLocal(new Vector3(...point)).z;
  const distance = camera.position.distanceTo(new Vector3(...point));
  return { x, y, depth, distance, isAhead: height > 0 || depth > 0 };
}

/** Where three.js draws the target's centre on each frame of a run. */
export function placesOf({ camera: { lens, framing }, trace }) {
  const height = lens.projection === "orthographic" ? lens.designHeight / lens.pixelsPerMetre : 0;
  return Array.from(trace.t, (_, frame) => {
    const [x, y, z] = trace.target.map((column) => column[frame]);
    const pose = [...trace.position, ...trace.rotation].map((column) => column[frame]);
    const centre = [x, y + (1.3 * framing.targetHeight) / 1.7, z];
    return drawnAt(centre, pose, { fov: trace.fov[frame], height, aspect: lens.aspect });
  });
}

/** How far a place is outside the hard limits, or below 0 if it is inside. */
export function pastLimits({ x, y, isAhead }, { position, limits }) {
  if (!isAhead) return Infinity;
  return Math.max(Math.abs(x - position[0]) - limits[0], Math.abs(y - position[1]) - limits[1]);
}
