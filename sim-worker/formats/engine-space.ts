import type { Triple } from "../../presets/schema/field";
import type { Engine } from "../runtime/exported-preset";
import { DEGREES } from "../../common/units";

type Four = [number, number, number, number];

interface Conventions {
  /** Each of the engine's axes is this canonical one, times its sign. */
  order: Triple;
  signs: Triple;
  unitsPerMetre: number;
  /** What turns a look to the left, or upwards, in radians into the engine's own. */
  yawScale: number;
  pitchScale: number;
  hasHorizontalFov: boolean;
}

const CANONICAL: Conventions = {
  order: [0, 1, 2],
  signs: [1, 1, 1],
  unitsPerMetre: 1,
  yawScale: 1,
  pitchScale: 1,
  hasHorizontalFov: false,
};

const CONVENTIONS: Record<Engine, Conventions> = {
  unity: { ...CANONICAL, signs: [1, 1, -1], yawScale: -DEGREES, pitchScale: -DEGREES },
  unreal: {
    order: [2, 0, 1],
    signs: [-1, 1, 1],
    unitsPerMetre: 100,
    yawScale: -DEGREES,
    pitchScale: DEGREES,
    hasHorizontalFov: true,
  },
  godot: CANONICAL,
  three: CANONICAL,
};

/** Converts from canonical space to an engine's or, going `back`, the other way. */
export class EngineSpace {
  readonly conventions: Conventions;

  constructor(
    readonly engine: Engine,
    private readonly back = false,
  ) {
    this.conventions = CONVENTIONS[engine];
  }

  length(value: number): number {
    const { unitsPerMetre } = this.conventions;
    return this.back ? value / unitsPerMetre : value * unitsPerMetre;
  }

  /** A setting that has one value for each axis. */
  perAxis(values: readonly number[]): Triple {
    const { order } = this.conventions;
    return order.map((from, axis) => values[this.back ? order.indexOf(axis) : from]) as Triple;
  }

  direction(values: readonly number[]): Triple {
    const { signs } = this.conventions;
    const signed = (list: readonly number[]): Triple =>
      list.map((each, axis) => each * signs[axis] + 0) as Triple;
    return this.back ? this.perAxis(signed(values)) : signed(this.perAxis(values));
  }

  vector(values: readonly number[]): Triple {
    return this.direction(values).map((each) => this.length(each)) as Triple;
  }

  /** A mirror turns a rotation's axis round as well. */
  rotation([x, y, z, w]: readonly number[]): Four {
    const mirror = this.conventions.signs.reduce((product, sign) => product * sign);
    return [...(this.direction([x, y, z]).map((each) => each * mirror + 0) as Triple), w];
  }

  box({ min, max }: { min: Triple; max: Triple }): { min: Triple; max: Triple } {
    const [a, b] = [this.vector(min), this.vector(max)];
    return {
      min: a.map((each, axis) => Math.min(each, b[axis])) as Triple,
      max: a.map((each, axis) => Math.max(each, b[axis])) as Triple,
    };
  }

  /** In degrees, both ways. */
  fov(degrees: number, aspect: number): number {
    if (!this.conventions.hasHorizontalFov) return degrees;
    return (
      2 * DEGREES * Math.atan(Math.tan(degrees / DEGREES / 2) * (this.back ? 1 / aspect : aspect))
    );
  }

  /** A pose's lens as the engine's runtime gives it: its field of view, and its orthographic size. */
  lens({ fov, height }: { fov: number; height: number }, aspect: number): [number, number] {
    if (this.engine === "three") return [fov, height];
    const size = { unity: height / 2, unreal: this.length(height * aspect), godot: height };
    return [this.fov(fov * DEGREES, aspect), size[this.engine]];
  }
}
