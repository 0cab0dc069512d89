import { round } from "../round";
import type { Vec3 } from "../vec3";
import { CELL, CellBuilder } from "./arc-cells";
import type { Curve } from "./curve";
import { horner } from "./segment";

/** Below this, rounding in the probes themselves would keep cells splitting. */
export const FINEST_ACCURACY = 1e-9;

/** Equal stretches of the rail for each cell. With two, a query seldom has to look past one. */
const BUCKETS_PER_CELL = 2;

/** A place on a curve. */
export class Place {
  segment = 0;
  u = 0;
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
    const along = this.clamp(distance);
    const cell = this.cellAt(along);
    out.segment = this.segmentOfCell[cell];
    out.u = along < this.length ? Math.min(1, this.parameterIn(cell, along)) : 1;
    return out;
  }

  pointAt(out: Vec3, distance: number): Vec3 {
    const along = this.clamp(distance);
    const cell = this.cellAt(along);
    return this.curve.segments[this.segmentOfCell[cell]].point(out, this.parameterIn(cell, along));
  }

  /** Where a cell starts. Cells are short wherever the curve changes quickly. */
  cellStart(out: Place, cell: number): number {
    out.segment = this.segmentOfCell[cell];
    out.u = this.cells[cell * CELL + 2];
    return this.cells[cell * CELL];
  }

  private clamp(distance: number): number {
    return distance > 0 ? (distance < this.length ? distance : this.length) : 0;
  }

  private cellAt(distance: number): number {
    let cell = this.firstCellOfBucket[(distance * this.bucketsPerMetre) | 0];
    while (this.cells[(cell + 1) * CELL] <= distance) cell++;
    return cell;
  }

  private parameterIn(cell: number, distance: number): number {
    const { cells } = this;
    const at = cell * CELL;
    const x = round(round(distance - cells[at]) * cells[at + 1]);
    const high = horner(horner(cells[at + 7], x, cells[at + 6]), x, cells[at + 5]);
    return horner(horner(horner(high, x, cells[at + 4]), x, cells[at + 3]), x, cells[at + 2]);
  }
}
