import { round } from "../round";
import type { Vec3 } from "../vec3";
import { CELL, CellBuilder } from "./arc-cells";
import type { Curve } from "./curve";
import { horner, Segment } from "./segment";

/** Below this, rounding in the probes themselves would keep cells splitting. */
export const FINEST_ACCURACY = 1e-9;

/** Equal stretches of the rail for each cell. With two, a query seldom has to look past one. */
const BUCKETS_PER_CELL = 2;

/** A place on a curve. */
export class Place {
  segment = 0;
  u = 0;
}

/** One cell, unpacked. A rider asks for many distances in a row from the same one. */
class LoadedCell {
  start = 0;
  end = 0;
  perMetre = 0;
  c0 = 0;
  c1 = 0;
  c2 = 0;
  c3 = 0;
  c4 = 0;
  c5 = 0;
  segmentIndex = 0;
  segment = new Segment();
}

/** Finds the place that is a given distance along a curve, in constant time. */
export class ArcTable {
  /** Metres. */
  readonly length: number;
  /** Metres at which each segment starts, and then the length. */
  readonly knotDistances: Float64Array;
  readonly cellCount: number;
  private readonly cells: Float64Array;
  private readonly segmentOfCell: Int32Array;
  private readonly firstCellOfBucket: Int32Array;
  private readonly bucketsPerMetre: number;
  private readonly current = new LoadedCell();

  /** `accuracy` bounds the relative error in speed, and so in any distance. */
  constructor(
    readonly curve: Curve,
    accuracy: number,
  ) {
    if (!(accuracy >= FINEST_ACCURACY && accuracy < 1)) {
      throw new RangeError(`accuracy must be from ${FINEST_ACCURACY} to below 1, got ${accuracy}`);
    }
    const builder = new CellBuilder(accuracy, curve.segmentCount);
    const firstCells = new Int32Array(curve.segmentCount + 1);
    this.knotDistances = new Float64Array(curve.segmentCount + 1);
    for (let segment = 0; segment < curve.segmentCount; segment++) {
      builder.addSegment(curve.segments[segment]);
      firstCells[segment + 1] = builder.count;
      this.knotDistances[segment + 1] = builder.length;
    }
    const count = (this.cellCount = builder.count);
    this.length = builder.length;
    this.segmentOfCell = new Int32Array(count);
    for (let segment = 0; segment < curve.segmentCount; segment++) {
      this.segmentOfCell.fill(segment, firstCells[segment], firstCells[segment + 1]);
    }

    const cells = (this.cells = builder.cells);
    for (let at = 0; at < count * CELL; at++) cells[at] = round(cells[at]);
    // A last start that no distance reaches ends every search.
    cells[count * CELL] = Infinity;

    this.bucketsPerMetre = (BUCKETS_PER_CELL * count) / this.length;
    this.firstCellOfBucket = new Int32Array(BUCKETS_PER_CELL * count + 2);
    for (let bucket = 0, cell = 0; bucket < this.firstCellOfBucket.length; bucket++) {
      while (cells[(cell + 1) * CELL] * this.bucketsPerMetre < bucket) cell++;
      this.firstCellOfBucket[bucket] = cell;
    }
  }

  /** A distance beyond either end gives that end. */
  locate(out: Place, distance: number): Place {
    const u = this.parameterAt(distance);
    out.segment = this.current.segmentIndex;
    out.u = distance >= this.length ? 1 : Math.min(1, u);
    return out;
  }

  pointAt(out: Vec3, distance: number): Vec3 {
    const u = this.parameterAt(distance);
    return this.current.segment.point(out, u);
  }

  /** Where each starts, in metres, and its u as a quintic in the share of it gone, lowest power first. */
  listCells(): { distance: number; segment: number; polynomial: number[] }[] {
    return Array.from(this.segmentOfCell, (segment, cell) => {
      const [distance, , ...polynomial] = this.cells.subarray(cell * CELL, (cell + 1) * CELL);
      return { distance, segment, polynomial };
    });
  }

  /** Leaves `current` on the cell that holds `distance`. */
  private parameterAt(distance: number): number {
    const cell = this.current;
    const along = distance > 0 ? (distance < this.length ? distance : this.length) : 0;
    if (along < cell.start || along >= cell.end) this.load(along);
    const x = round(round(along - cell.start) * cell.perMetre);
    const high = horner(horner(cell.c5, x, cell.c4), x, cell.c3);
    return horner(horner(horner(high, x, cell.c2), x, cell.c1), x, cell.c0);
  }

  private load(distance: number): void {
    const { cells, current } = this;
    let cell = this.firstCellOfBucket[(distance * this.bucketsPerMetre) | 0];
    while (cells[(cell + 1) * CELL] <= distance) cell++;
    const at = cell * CELL;
    current.start = cells[at];
    current.perMetre = cells[at + 1];
    current.c0 = cells[at + 2];
    current.c1 = cells[at + 3];
    current.c2 = cells[at + 4];
    current.c3 = cells[at + 5];
    current.c4 = cells[at + 6];
    current.c5 = cells[at + 7];
    current.end = cells[at + CELL];
    current.segmentIndex = this.segmentOfCell[cell];
    current.segment = this.curve.segments[current.segmentIndex];
  }
}
