import type { Rail } from "../../../presets/schema/rail";
import { Place } from "../../kernel/rail/arc-table";
import type { Curve } from "../../kernel/rail/curve";
import { bisect, lastAtOrBefore } from "../../kernel/search";
import { Vec3 } from "../../kernel/vec3";
import { railJourney } from "../../scenario/rail-config";

/** The speed error, as a fraction, that a chord table must meet to be good enough. */
const GOOD_ENOUGH = 0.01;

/** The search for enough entries gives up past this many a segment, or this many in all. */
const MOST_ENTRIES = 4096;
const MOST_CHORDS = 2_000_000;

const PLOT_POINTS = 3000;

/** Speeds in m/s on one linear trip along a rail, by three ways of timing it. */
export interface TableComparison {
  t: Float64Array;
  byParameter: Float64Array;
  byChords: Float64Array;
  byTable: Float64Array;
  /** The worst error of each, as a fraction of the average speed. */
  errors: { byParameter: number; byChords: number; byTable: number };
  /** The fewest entries a segment that hold the speed to 1%, or `null` if none were found to. */
  entriesNeeded: number | null;
  cellCount: number;
}

/** The textbook table: `entries` chords a segment, with the parameter interpolated along each. */
class ChordTable {
  private readonly distances: Float64Array;

  constructor(
    private readonly curve: Curve,
    private readonly entries: number,
  ) {
    this.distances = new Float64Array(curve.segmentCount * entries + 1);
    const [from, to] = [new Vec3(), new Vec3()];
    for (let chord = 0; chord < this.distances.length - 1; chord++) {
      const segment = Math.floor(chord / entries);
      curve.segments[segment].point(from, (chord % entries) / entries);
      curve.segments[segment].point(to, ((chord % entries) + 1) / entries);
      this.distances[chord + 1] = this.distances[chord] + to.subtract(to, from).length();
    }
  }

  /** Metres really moved for each metre of the table, at `share` of its length. */
  speedAt(share: number): number {
    const { distances } = this;
    const distance = share * distances[distances.length - 1];
    const chord = Math.min(distances.length - 2, lastAtOrBefore(distances, distance));
    const gone = (distance - distances[chord]) / (distances[chord + 1] - distances[chord]);
    return this.speedOn(chord, gone);
  }

  worstError(): number {
    let worst = 0;
    for (let chord = 0; chord < this.distances.length - 1; chord++) {
      for (let share = 0; share <= 1; share += 0.5) {
        const error = Math.abs(this.speedOn(chord, share) - 1);
        if (error > worst && error < Infinity) worst = error;
      }
    }
    return worst;
  }

  private speedOn(chord: number, share: number): number {
    const { curve, entries, distances } = this;
    const segment = curve.segments[Math.floor(chord / entries)];
    const speed = segment.speed(((chord % entries) + share) / entries);
    return speed / entries / (distances[chord + 1] - distances[chord]);
  }
}

function entriesNeeded(curve: Curve): number | null {
  const isEnough = (entries: number): boolean =>
    new ChordTable(curve, entries).worstError() <= GOOD_ENOUGH;
  const most = Math.min(MOST_ENTRIES, MOST_CHORDS / curve.segmentCount);
  let enough = 1;
  while (!isEnough(enough)) if ((enough *= 2) > most) return null;
  // It is a power of two, so this many halvings come down to one entry.
  return bisect(enough / 2, enough, isEnough, Math.log2(enough) - 1);
}

export function compareTables({ rail, entries }: { rail: Rail; entries: number }): TableComparison {
  const { table, config } = railJourney(rail);
  const { curve, length } = table;
  const { segments, segmentCount } = curve;
  const chords = new ChordTable(curve, Math.min(entries, Math.floor(MOST_CHORDS / segmentCount)));
  const shares = new Float64Array(PLOT_POINTS).map((_, index) => (index + 0.5) / PLOT_POINTS);

  const byParameter = shares.map((share) => {
    const parameter = share * segmentCount;
    return (segments[Math.floor(parameter)].speed(parameter % 1) * segmentCount) / length;
  });
  // Ours is measured, like the others: the arc between two close places that the table gives.
  const [from, to] = [new Place(), new Place()];
  const step = (1e-4 * length) / segmentCount;
  const byTable = shares.map((share) => {
    table.locate(from, share * length);
    table.locate(to, share * length + step);
    if (from.segment !== to.segment) return NaN;
    const speed = (u: number): number => segments[from.segment].speed(u);
    const simpson = (speed(from.u) + 4 * speed((from.u + to.u) / 2) + speed(to.u)) / 6;
    return (simpson * (to.u - from.u)) / step;
  });

  const worst = (speeds: Float64Array): number =>
    speeds.reduce((most, speed) => (Math.abs(speed - 1) > most ? Math.abs(speed - 1) : most), 0);
  const real = (speeds: Float64Array): Float64Array =>
    speeds.map((speed) => (speed * length) / config.duration);
  return {
    t: shares.map((share) => share * config.duration),
    byParameter: real(byParameter),
    byChords: real(shares.map((share) => chords.speedAt(share))),
    byTable: real(byTable),
    errors: {
      byParameter: worst(byParameter),
      byChords: chords.worstError(),
      byTable: worst(byTable),
    },
    entriesNeeded: entriesNeeded(curve),
    cellCount: table.cellCount,
  };
}
