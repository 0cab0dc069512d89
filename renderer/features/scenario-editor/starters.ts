/** What a new target, event or obstacle starts as. */
import type { ScenarioEvent } from "../../../presets/schema/event";
import type { Obstacle } from "../../../presets/schema/obstacle";
import type { TargetOf } from "../../../presets/schema/target";

export const STARTER_KEYS: TargetOf<"keys"> = {
  kind: "keys",
  interpolation: "linear",
  onGround: false,
  keys: [
    { t: 0.5, position: [0, 0, 0] },
    { t: 2.5, position: [0, 0, -12] },
  ],
};

export function starterEvent(kind: ScenarioEvent["kind"], t: number): ScenarioEvent {
  switch (kind) {
    case "teleport":
      return { t, kind };
    case "cut":
      return { t, kind, velocity: "keep" };
    case "origin-shift":
      return { t, kind, by: [1024, 0, 0] };
    case "time-scale":
      return { t, kind, scale: 0.25 };
    case "bounds":
      return { t, kind, min: [-20, -2, -20], max: [40, 20, 20] };
  }
}

export const STARTER_OBSTACLES: Record<Obstacle["kind"], Obstacle> = {
  box: { kind: "box", center: [2, 2, 3], size: [1, 4, 1] },
  hill: { kind: "hill", x: 0, z: -15, radius: 10, height: 4 },
  ground: { kind: "ground", height: 0 },
};
