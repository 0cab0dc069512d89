/** An audit's result as colour on the level's floor. */
import {
  BufferGeometry,
  Color,
  DoubleSide,
  Float32BufferAttribute,
  GreaterDepth,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  ShaderMaterial,
} from "three";
import { FAULTS, type Fault } from "../../../sim-worker/measure/picture/faults";
import type { Audit } from "../../../sim-worker/studies/audit/result";
import type { Outcome } from "../../../sim-worker/studies/audit/try-places";
import { countBits, type AuditFault } from "../../../sim-worker/studies/audit/words";
import { FAULT_COLORS } from "../../features/playback/fault-marks";
import { theme } from "../../ui/theme.svelte";

export const CLEAR_COLOR = "--series-green";

/** Metres over the floor. */
const LIFT = 0.06;

/** Opacities: of floor with no fault, of a fault in one direction, and of one behind a wall or roof. */
const CLEAR = 0.1;
const FAINTEST = 0.55;
const THROUGH_WALLS = 0.45;

/** How far the greybox is faded. */
const VEIL = 0.4;

/** The gravest fault of a place, or `alone` if that is set and the place has it. */
export function faultAt(outcome: Outcome, alone: AuditFault | null): Fault | undefined {
  return FAULTS.find((fault) => outcome[fault] && fault === (alone ?? fault));
}

/** Quads. Squares that follow each other along a row, and look the same, are one. */
class Strips {
  private readonly corners: number[] = [];
  private readonly colors: number[] = [];
  private last = { end: NaN, y: NaN, z: NaN, rgba: [NaN] };

  /** `drop` and `depth` lead from a square's first edge to its opposite one. */
  constructor(
    private readonly drop: number,
    private readonly depth: number,
  ) {}

  add(x: number, end: number, y: number, z: number, rgba: number[]): void {
    const { corners, last, drop, depth } = this;
    if (last.end === x && last.y === y && last.z === z && last.rgba === rgba) {
      corners[corners.length - 9] = corners[corners.length - 6] = last.end = end;
      return;
    }
    corners.push(x, y, z, end, y, z, end, y - drop, z + depth, x, y - drop, z + depth);
    this.colors.push(...rgba, ...rgba, ...rgba, ...rgba);
    this.last = { end, y, z, rgba };
  }

  geometry(): BufferGeometry {
    const order = [0, 1, 2, 0, 2, 3];
    const length = this.corners.length / 2;
    return new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(this.corners, 3))
      .setAttribute("color", new Float32BufferAttribute(this.colors, 4))
      .setIndex(Array.from({ length }, (_, at) => 4 * Math.floor(at / 6) + order[at % 6]));
  }
}

/** Drawn over the greybox and under the paint, which the greybox's lines would otherwise drown. */
function veil(): Mesh {
  const material = new ShaderMaterial({
    uniforms: { sky: { value: new Color(theme.color("--scene-sky")).convertLinearToSRGB() } },
    vertexShader: "void main() { gl_Position = vec4(position, 1.0); }",
    fragmentShader: `uniform vec3 sky; void main() { gl_FragColor = vec4(sky, ${VEIL}); }`,
    transparent: true,
    depthTest: false,
  });
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), {
    frustumCulled: false,
    renderOrder: -1,
  });
}

export function floorPaint(audit: Audit, alone: AuditFault | null, ceiling: number): Group {
  const { floor, outcomes, directions, isSideOn, start } = audit;
  const { step, column, row, height, place } = floor;
  const clear = [...new Color(theme.color(CLEAR_COLOR)), CLEAR];
  const colors = outcomes.map((outcome) => {
    const fault = faultAt(outcome, alone);
    if (!fault) return clear;
    const share = Math.min(1, (2 * countBits(outcome[fault])) / directions);
    return [...new Color(theme.color(FAULT_COLORS[fault])), FAINTEST + (1 - FAINTEST) * share];
  });
  // From the side, a square hangs from its surface.
  const [clears, faults] = [0, 1].map(() => (isSideOn ? new Strips(step, 0) : new Strips(0, step)));
  for (let at = 0; at < place.length; at++) {
    if (place[at] < 0 || height[at] > ceiling) continue;
    const rgba = colors[place[at]];
    (rgba === clear ? clears : faults).add(
      column[at] * step - start[0],
      (column[at] + 1) * step - start[0],
      height[at] + LIFT - start[1],
      isSideOn ? 0 : row[at] * step - start[2],
      rgba,
    );
  }

  const wash = {
    vertexColors: true,
    transparent: true,
    side: DoubleSide,
    forceSinglePass: true,
    depthWrite: false,
    depthTest: !isSideOn,
  };
  const faulty = faults.geometry();
  const root = new Group().add(
    veil(),
    new Mesh(clears.geometry(), new MeshBasicMaterial(wash)),
    new Mesh(faulty, new MeshBasicMaterial(wash)),
    new Mesh(
      faulty,
      new MeshBasicMaterial({ ...wash, depthFunc: GreaterDepth, opacity: THROUGH_WALLS }),
    ),
  );
  root.renderOrder = 1;
  root.position.fromArray(start);
  return root;
}
