import type { Rail } from "../../presets/schema/rail";
import type { Scenario } from "../../presets/schema/scenario";
import type { TargetOf } from "../../presets/schema/target";
import type { RigInput } from "../kernel/rig/io";
import { lastAtOrBefore } from "../kernel/search";
import type { Triple } from "../kernel/vec3";
import { railJourney } from "./rail-config";

/** Seconds. Times this close are the same instant, so that a tick at 30/60 meets a key at 0.5. */
export const TIME_TOLERANCE = 1e-9;

/** Seconds. Keys further apart than this are corners that someone drew, not samples of a curve. */
const AUTHORED_KEY_GAP = 0.2;

export interface TargetMotion {
  /** The target at `time`. A jump at that very time has happened, unless `before` is set. */
  sample(out: RigInput, time: number, before?: boolean): void;
  /** Ascending times at which the position jumps. */
  jumps: readonly number[];
  /** Ascending times at which the velocity is meant to jump. */
  corners: readonly number[];
}

function samePlace(a: Triple, b: Triple): boolean {
  return a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
}

function keyedMotion({ keys, interpolation }: TargetOf<"keys">): TargetMotion {
  const times = Float64Array.from(keys, (key) => key.t);
  const stepped = interpolation === "step";
  const jumps: number[] = [];
  const corners: number[] = [];
  keys.forEach(({ t, position }, index) => {
    const sincePrevious = index > 0 ? t - times[index - 1] : Infinity;
    const untilNext = index + 1 < keys.length ? times[index + 1] - t : Infinity;
    const moved = index > 0 && !samePlace(position, keys[index - 1].position);
    if (moved && (stepped || sincePrevious <= TIME_TOLERANCE)) jumps.push(t);
    else if (!stepped && Math.max(sincePrevious, untilNext) > AUTHORED_KEY_GAP) corners.push(t);
  });

  return {
    jumps,
    corners,
    sample(out, time, before) {
      const index = lastAtOrBefore(times, before ? time - TIME_TOLERANCE : time + TIME_TOLERANCE);
      if (stepped || index < 0 || index === keys.length - 1) {
        out.position.setTriple(keys[Math.max(0, index)].position);
        return;
      }
      const from = keys[index].position;
      const to = keys[index + 1].position;
      const elapsed = (time - times[index]) / (times[index + 1] - times[index]);
      const share = Math.min(1, Math.max(0, elapsed));
      out.position.set(
        from[0] + (to[0] - from[0]) * share,
        from[1] + (to[1] - from[1]) * share,
        from[2] + (to[2] - from[2]) * share,
      );
    },
  };
}

/** Starts on the +X side of the centre and turns left. */
function circleMotion({ center, radius, speed }: TargetOf<"circle">): TargetMotion {
  return {
    jumps: [],
    corners: [0],
    sample(out, time) {
      const angle = (speed * time) / radius;
      const [x, y, z] = center;
      out.position.set(x + radius * Math.cos(angle), y, z - radius * Math.sin(angle));
    },
  };
}

function jumpMotion(target: TargetOf<"jump">, duration: number): TargetMotion {
  const { speed, height, airTime, groundTime } = target;
  const period = groundTime + airTime;
  const corners: number[] = [];
  for (let count = 0; count * period <= duration; count++) {
    corners.push(count * period, count * period + groundTime);
  }
  return {
    jumps: [],
    corners,
    sample(out, time) {
      const flown = Math.max(0, (time % period) - groundTime) / airTime;
      out.position.set(speed * time, 4 * height * flown * (1 - flown), 0);
      out.grounded = flown === 0;
    },
  };
}

function railMotion(rail: Rail | undefined): TargetMotion {
  const journey = railJourney(rail);
  return {
    jumps: [],
    corners: Array.from(journey.stations, (station) => journey.timeAt(station)),
    sample: (out, time) => void journey.seek(time).position(out.position),
  };
}

export function targetMotion({ target, duration }: Scenario, rail?: Rail): TargetMotion {
  switch (target.kind) {
    case "rail":
      return railMotion(rail);
    case "keys":
      return keyedMotion(target);
    case "circle":
      return circleMotion(target);
    case "jump":
      return jumpMotion(target, duration);
  }
}
