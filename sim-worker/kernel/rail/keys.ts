import type { Quat } from "../quat";
import { lastAtOrBefore } from "../search";

/** The stretch between two ascending `stations` that holds `at`, and the share of it gone. */
function stretchAt(stations: ArrayLike<number>, at: number): { from: number; share: number } {
  const from = Math.max(0, Math.min(stations.length - 2, lastAtOrBefore(stations, at)));
  const share = (at - stations[from]) / (stations[from + 1] - stations[from]);
  return { from, share: share > 0 ? Math.min(1, share) : 0 };
}

/** A smooth curve through a value at each station that never swings beyond its neighbours. */
export class SmoothKeys {
  readonly slopes: number[];

  /** On a loop the last station is the first again. */
  constructor(
    private readonly stations: ArrayLike<number>,
    readonly values: readonly number[],
    loops: boolean,
  ) {
    const count = values.length - 1;
    const chord = (from: number): number =>
      (values[from + 1] - values[from]) / (stations[from + 1] - stations[from]);
    this.slopes = values.map((_, key) => {
      if (!loops && (key === 0 || key === count)) return 0;
      const [before, after] = [chord((key + count - 1) % count), chord(key % count)];
      // A harmonic mean is at most twice the lesser slope, which keeps the cubic monotonic.
      return before * after > 0 ? (2 * before * after) / (before + after) : 0;
    });
  }

  at(station: number): number {
    const { stations, values, slopes } = this;
    const { from, share } = stretchAt(stations, station);
    const width = stations[from + 1] - stations[from];
    const rise = values[from + 1] - values[from];
    const bulge =
      (slopes[from] * width - rise) * (1 - share) - (slopes[from + 1] * width - rise) * share;
    return values[from] + share * (rise + (1 - share) * bulge);
  }
}

export interface RotationKey {
  station: number;
  rotation: Quat;
}

/** Slerps between rotations at stations from 0 to 1. The end keys hold, or on a loop they meet. */
export class RotationKeys {
  readonly keys: RotationKey[];
  private readonly stations: number[];

  constructor(keys: readonly RotationKey[], loops: boolean) {
    const [first, last] = [keys[0], keys[keys.length - 1]];
    this.keys = [
      { station: last.station - 1, rotation: (loops ? last : first).rotation },
      ...keys,
      { station: first.station + 1, rotation: (loops ? first : last).rotation },
    ];
    this.stations = this.keys.map((key) => key.station);
  }

  at(out: Quat, station: number): Quat {
    const { from, share } = stretchAt(this.stations, station);
    return out.slerp(this.keys[from].rotation, this.keys[from + 1].rotation, share);
  }
}
