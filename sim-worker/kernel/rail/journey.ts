import { round } from "../round";
import { bisect } from "../search";
import type { Vec3 } from "../vec3";
import { Place, type ArcTable } from "./arc-table";
import type { Curve } from "./curve";
import { ease, type Easing } from "./easing";

export interface TravelConfig {
  /** `distance`: progress is arc length. `parameter`: each segment is an equal share of it. */
  timing: "distance" | "parameter";
  /** Seconds from start to end, or for one lap. */
  duration: number;
  easing: Easing;
}

/** What a journey needs of a rail. The workbench builds one, and a game reads one from an export. */
export interface Track extends Pick<ArcTable, "length" | "locate"> {
  curve: Omit<Curve, "knots">;
}

/** Where on a rail its rider is at each time. An open rail's ends hold, and a closed one laps. */
export class Journey<Table extends Track = ArcTable> {
  /** Set by `seek`. */
  readonly place = new Place();
  progress = 0;
  /** Progress a second. */
  pace = 0;

  constructor(
    readonly table: Table,
    readonly config: TravelConfig,
    /** The progress, 0 to 1, at each knot and then at the end. */
    readonly stations: number[],
  ) {}

  seek(time: number): this {
    const { table, place } = this;
    const { timing, duration, easing } = this.config;
    let share = round(time / duration);
    if (table.curve.closed && share > 1) share -= Math.floor(share);
    const isMoving = share >= 0 && share <= 1;
    share = share > 0 ? Math.min(1, share) : 0;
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
    const { u } = this.place;
    const segment = curve.segments[this.place.segment];
    return this.config.timing === "distance"
      ? segment.tangent(out, u).scale(out, round(this.pace * length))
      : segment.derivative(out, u).scale(out, round(this.pace * curve.segmentCount));
  }

  /** Seconds after the start at which `progress` is reached. */
  timeAt(progress: number): number {
    const { duration, easing } = this.config;
    if (easing === "linear" || progress === 0) return progress * duration;
    return duration * bisect(0, 1, (share) => ease(easing, share) >= progress, 44);
  }
}
