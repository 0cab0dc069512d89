import { Segment } from "./segment";

/** Numbers kept for each cell: its start in metres, 1/its length, then u as a quintic in 0…1. */
export const CELL = 8;

/** Five-point Gauss–Legendre on −1…1: the roots of P₅, and their weights. */
const INNER = Math.sqrt(5 - 2 * Math.sqrt(10 / 7)) / 3;
const OUTER = Math.sqrt(5 + 2 * Math.sqrt(10 / 7)) / 3;
const INNER_WEIGHT = (322 + 13 * Math.sqrt(70)) / 900;
const OUTER_WEIGHT = (322 - 13 * Math.sqrt(70)) / 900;
const MIDDLE_WEIGHT = 128 / 225;

/** A quintic Hermite's error goes as x³(1 − x)³, so its slope is worst here and at 1 − this. */
const WORST_SLOPE_AT = (5 - Math.sqrt(5)) / 10;
const PROBES = [WORST_SLOPE_AT, 1 - WORST_SLOPE_AT, 0.5];

/** The probes may miss the very worst, so a cell must beat the accuracy by this factor. */
const MARGIN = 0.5;

/**
 * Where a segment stops dead, u grows as √distance and no polynomial fits. Halving ends at this
 * share of the segment's size, and the last cell is off by no more than its own length.
 */
const SMALLEST_CELL = 1e-11;

/** Room made for each segment at first. At 1e-6, an uneven rail needs about 18 cells for each. */
const USUAL_CELLS = 24;

/** Splits a curve into cells, none of which straddles a knot, until each meets `accuracy`. */
export class CellBuilder {
  cells: Float64Array;
  count = 0;
  length = 0;
  private segment = new Segment();
  private smallest = 0;

  constructor(
    private readonly accuracy: number,
    segmentCount: number,
  ) {
    this.cells = new Float64Array(USUAL_CELLS * segmentCount * CELL);
  }

  addSegment(segment: Segment): void {
    this.segment = segment;
    this.smallest = SMALLEST_CELL * segment.size();
    this.fit(0, 1);
  }

  private measure(from: number, to: number): number {
    const { segment } = this;
    const middle = (from + to) / 2;
    const half = (to - from) / 2;
    const inner = segment.speed(middle - half * INNER) + segment.speed(middle + half * INNER);
    const outer = segment.speed(middle - half * OUTER) + segment.speed(middle + half * OUTER);
    return (
      half * (MIDDLE_WEIGHT * segment.speed(middle) + INNER_WEIGHT * inner + OUTER_WEIGHT * outer)
    );
  }

  private fit(from: number, to: number): void {
    // One number beyond the last cell is left free for the table's own use.
    if ((this.count + 1) * CELL >= this.cells.length) {
      const larger = new Float64Array(2 * this.cells.length);
      larger.set(this.cells);
      this.cells = larger;
    }
    const at = this.count * CELL;
    const length = this.measure(from, to);
    if (length <= this.smallest) {
      this.cells.fill(0, at, at + CELL).set([from, to - from], at + 2);
    } else {
      this.writeQuintic(at + 2, from, to, length);
      if (!PROBES.every((x) => this.holdsSpeedAt(at + 2, length, x))) {
        this.fit(from, (from + to) / 2);
        this.fit((from + to) / 2, to);
        return;
      }
    }
    const end = this.length + length;
    // Far along a rail, the smallest cells are below a double's resolution and can be left out.
    if (end === this.length) return;
    this.cells[at] = this.length;
    this.cells[at + 1] = 1 / (end - this.length);
    this.length = end;
    this.count++;
  }

  /** Matches u, du/ds = 1/σ and d²u/ds² = −σ′/σ³ at both ends, where σ is the speed. */
  private writeQuintic(at: number, from: number, to: number, length: number): void {
    const { segment, cells } = this;
    const speed0 = segment.speed(from);
    const speed1 = segment.speed(to);
    const slope0 = length / speed0;
    const slope1 = length / speed1;
    const bend0 = (-slope0 * slope0 * segment.speedTrend(from)) / (speed0 * speed0);
    const bend1 = (-slope1 * slope1 * segment.speedTrend(to)) / (speed1 * speed1);
    // What the parabola from the start leaves for the three higher terms to make up at the end.
    const value = to - from - slope0 - bend0 / 2;
    const slope = slope1 - slope0 - bend0;
    const bend = bend1 - bend0;
    cells[at] = from;
    cells[at + 1] = slope0;
    cells[at + 2] = bend0 / 2;
    cells[at + 3] = 10 * value - 4 * slope + bend / 2;
    cells[at + 4] = -15 * value + 7 * slope - bend;
    cells[at + 5] = 6 * value - 3 * slope + bend / 2;
  }

  private holdsSpeedAt(at: number, length: number, x: number): boolean {
    let u = this.cells[at + 5];
    let slope = 0;
    for (let power = 4; power >= 0; power--) {
      slope = slope * x + u;
      u = u * x + this.cells[at + power];
    }
    const speed = (this.segment.speed(u) * slope) / length;
    return Math.abs(speed - 1) <= MARGIN * this.accuracy;
  }
}
