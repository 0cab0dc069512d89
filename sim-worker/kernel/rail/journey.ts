import { round } from "../round";
import { bisect } from "../search";
import type { Vec3 } from "../vec3";
import { Place, type ArcTable } from "./arc-table";
import { ease, type Easing } from "./easing";

export interface TravelConfig {
  /** `distance`: progress is arc length. `parameter`: each segment is an equal share of it. */
  timing: "distance" | "parameter";
  /** Seconds from start to end, or for one lap. */
  duration: number;
  easing: Easing;
}

/** Where on a rail its rider is at each time. An open rail's ends hold, and a closed one laps. */
export class Journey {
  /** The progress, 0 to 1, at each knot and then at the end. */
  readonly stations: Float64Array;
  /** Set by `seek`. */
  readonly place = new Place();
  progress = 0;
  /** Progress a second. */
  pace = 0;

  constructor(
    readonly table: ArcTable,
    readonly config: TravelConfig,
  ) {
    this.stations = table.knotDistances.map((distance, knot) =>
      config.timing === "distance" ? distance / table.length : knot / table.curve.segmentCount,
    );
  }

  seek(time: number): this {
    const { table, place } = this;
    const { timing, duration, easing } = this.config;
    let share = round(time / duration);
    if (table.curve.closed && share > 1) share -= Math.floor(share);
    const isMoving = share >= 0 && share <= 1;
    share = Math.min(1, Math.max(0, share));
    this.progress = ease(easing, share);
    this.pace = isMoving ? round(ease(easing, share, 1) / duration) : 0;

    if (timing === "distance") table.locate(place, round(this.progress * table.length));
    else {
      const parameter = round(this.progress * table.curve.segmentCount);
      place.segment = Math.min(table.curve.segmentCount - 1, Math.floor(parameter));
      place.u = Math.min(1, parameter - place.segment);
    }
    return this;
  }

  position(out: Vec3): Vec3 {
    return this.table.curve.segments[this.place.segment].point(out, this.place.u);
  }

  velocity(out: Vec3): Vec3 {
    const { curve, length } = this.table;
    const { segment, u } = this.place;
    return this.config.timing === "distance"
      ? curve.segments[segment].tangent(out, u).scale(out, round(this.pace * length))
      : curve.segments[segment]
          .derivative(out, u)
          .scale(out, round(this.pace * curve.segmentCount));
  }

  /** Seconds after the start at which `progress` is reached. */
  timeAt(progress: number): number {
    const { duration, easing } = this.config;
    if (easing === "linear" || progress === 0) return progress * duration;
    return duration * bisect(0, 1, (share) => ease(easing, share) >= progress, 44);
  }
}
