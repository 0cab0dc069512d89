/** The built-in scenarios that walk through the sample level. Each starts in the open, heading north. */
import type { ScenarioInput } from "../schema/scenario";
import type { Key } from "../schema/target";

/** m/s: a jog. */
const SPEED = 4;

/** Seconds for which the target stands at the start, and at the end so that the camera can settle. */
const LEAD = 0.5;
const TAIL = 2;

/** A place on the floor, or a number of seconds to stand. */
type Stop = [x: number, z: number, y?: number] | number;

function walk(interpolation: "linear" | "smooth", ...stops: Stop[]): ScenarioInput {
  const keys: Key[] = [];
  for (const stop of stops) {
    const last = keys.at(-1);
    const position: Key["position"] =
      typeof stop === "number"
        ? [...keys[keys.length - 1].position]
        : [stop[0], stop[2] ?? 0, stop[1]];
    const metres = Math.hypot(
      ...position.map((each, axis) => each - (last?.position[axis] ?? each)),
    );
    const t = (last?.t ?? LEAD) + (typeof stop === "number" ? stop : metres / SPEED);
    keys.push({ t: Math.round(t * 100) / 100, position });
  }
  return {
    duration: Math.ceil(keys[keys.length - 1].t + TAIL),
    target: { kind: "keys", interpolation, keys },
  };
}

export const YARD_SCENARIOS = {
  doorway: walk("smooth", [18, -4], [18, -10], [18, -13.5], [18.7, -15.5], [20.5, -18]),
  corridor: walk(
    "smooth",
    [27, -4],
    [27, -10],
    [27, -24.5],
    [27.45, -25.55],
    [28.5, -26],
    [34, -26],
    [39, -26],
  ),
  "low ceiling": walk(
    "smooth",
    [-28.5, -4],
    [-28.5, -10],
    [-28.5, -18],
    1,
    [-28.5, -23],
    [-28.5, -29],
  ),
  stairs: walk(
    "linear",
    [-37, -4],
    [-37, -11.7],
    [-37, -16.5, 2.88],
    [-37, -20, 2.88],
    1,
    [-37, -16.5, 2.88],
    [-37, -11.7],
    [-37, -8],
  ),
  "thin posts": walk(
    "smooth",
    [-14.8, -4],
    [-14.8, -10],
    [-14.8, -13],
    [-15.25, -14.05],
    [-16.3, -14.5],
    [-23, -14.5],
  ),
  "dead end": walk("smooth", [34, -4], [34, -10], [34, -19.4], 1.5, [34, -13], [34, -8]),
} satisfies Record<string, ScenarioInput>;
