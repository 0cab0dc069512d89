/** What each problem looks like, as SVG paths in pixels. */
import type { SolverRun, SolversView } from "../../../sim-worker/studies/solvers/view";
import type { ProblemName } from "./solver-style";

type Point = [number, number];

/** Pixels kept clear at the edges, and taken by a spring at its shortest. */
const MARGIN = 12;
const COIL_ROOM = 44;
const COIL_TURNS = 18;

export interface Shape {
  /** What stands still: a wall, the ground or a pin. */
  fixed: string;
  /** Springs and links. */
  links: string;
  masses: Point[];
  radius: number;
}

export interface Stage {
  problem: ProblemName;
  view: SolversView;
  width: number;
  height: number;
}

export function isSideways(problem: ProblemName): boolean {
  return problem === "spring" || problem === "loaded" || problem === "slide";
}

export function positionsAt(run: SolverRun, coordinates: number, step: number): Float64Array {
  return run.positions.subarray(step * coordinates, (step + 1) * coordinates);
}

const line = (points: Point[]): string => `M${points.join("L")}`;

function chainShape({ view, width, height }: Stage, positions: Float64Array): Shape {
  const [low, high] = view.range;
  const scale = Math.min((width - MARGIN) / (2 * high), (height - 2 * MARGIN) / -low);
  const [x, y] = [width / 2, Math.max(MARGIN, (height + low * scale) / 2)];
  const masses = Array.from({ length: positions.length / 2 }, (_, at): Point => [
    x + scale * positions[2 * at],
    y - scale * positions[2 * at + 1],
  ]);
  return {
    fixed: `M${x - 6},${y}h12M${x},${y}v-6`,
    links: line([[x, y], ...masses]),
    masses,
    radius: 2.5,
  };
}

export function shapeOf(stage: Stage, positions: Float64Array): Shape {
  const { problem, view, width, height } = stage;
  if (problem === "chain") return chainShape(stage, positions);
  const [low, high] = view.range;
  const share = (positions[0] - low) / (high - low || 1);
  const radius = 7;
  if (!isSideways(problem)) {
    const floor = height - MARGIN;
    return {
      fixed: problem === "bounce" ? `M${MARGIN},${floor}H${width - MARGIN}` : "",
      links: "",
      masses: [[width / 2, floor - radius - share * (floor - 2 * MARGIN - radius)]],
      radius,
    };
  }
  // The last fifth is left for a solver that overshoots.
  const start = problem === "slide" ? MARGIN : COIL_ROOM;
  const [x, y] = [start + share * (0.8 * width - start), height / 2];
  if (problem === "slide")
    return { fixed: `M0,${y + radius}H${width - MARGIN}`, links: "", masses: [[x, y]], radius };
  const coil = Array.from({ length: 2 * COIL_TURNS }, (_, at): Point => [
    1 + ((x - radius - 1) * (at + 0.5)) / (2 * COIL_TURNS),
    y + (at % 2 ? 5 : -5),
  ]);
  return {
    fixed: `M1,${y - 11}v22`,
    links: line([[1, y], ...coil, [x - radius, y]]),
    masses: [[x, y]],
    radius,
  };
}
