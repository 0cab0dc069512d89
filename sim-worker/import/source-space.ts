import type { ImportChoices } from "./options";
import type { Triple } from "../../presets/schema/field";
import type { Quat } from "../kernel/quat";
import { Vec3 } from "../kernel/vec3";
import { DEGREES } from "../../common/units";
import type { Path, Reading, Track } from "./reading";

type Axis = ImportChoices["forward"];

export const UNITS_PER_METRE: Record<ImportChoices["lengthUnit"], number> = {
  m: 1,
  cm: 100,
  mm: 1000,
  km: 0.001,
  ft: 1 / 0.3048,
  in: 1 / 0.0254,
  px: 100,
};

/**
 * For each convention: the file's axis that becomes X, Y and Z; where a body's nose usually is; and
 * whether its pitch counts upwards and its roll clockwise.
 */
const FRAMES: Record<
  string,
  { from: [Axis, Axis, Axis]; nose: Axis; pitch: number; roll: number }
> = {
  "y right": { from: ["x", "y", "z"], nose: "-z", pitch: 1, roll: -1 },
  "y left": { from: ["x", "y", "-z"], nose: "z", pitch: -1, roll: -1 },
  "z right": { from: ["x", "z", "-y"], nose: "x", pitch: -1, roll: 1 },
  "z left": { from: ["y", "z", "-x"], nose: "x", pitch: 1, roll: 1 },
  "-y right": { from: ["x", "-y", "-z"], nose: "z", pitch: 1, roll: 1 },
  "-y left": { from: ["x", "-y", "z"], nose: "-z", pitch: -1, roll: 1 },
  "-z right": { from: ["y", "-z", "-x"], nose: "x", pitch: 1, roll: 1 },
  "-z left": { from: ["x", "-z", "-y"], nose: "x", pitch: -1, roll: -1 },
};

const indexOf = (axis: Axis): number => "xyz".indexOf(axis.slice(-1));
const signOf = (axis: Axis): number => (axis.startsWith("-") ? -1 : 1);

function unit(axis: Axis): Vec3 {
  return new Vec3().setTriple(
    [0, 1, 2].map((each) => (each === indexOf(axis) ? signOf(axis) : 0)) as Triple,
  );
}

/** To a ten-thousandth of a degree, which keeps a saved recording short. */
function inDegrees(radians: number): number {
  return Math.round(radians * DEGREES * 1e4) / 1e4 + 0;
}

export type Convention = Pick<ImportChoices, "up" | "handedness" | "lengthUnit"> & {
  why: string;
  whyUnit?: string;
  whyHandedness?: string;
};

export type Angles = Pick<Track, "yaw" | "pitch" | "roll">;

/** A file's units and axes, as guessed or chosen, and the way from them to canonical space. */
export class SourceSpace {
  readonly up: ImportChoices["up"];
  private readonly frame: (typeof FRAMES)[string];
  private readonly mirror: number;
  private readonly perMetre: number;
  private readonly order: number[];
  private readonly signs: number[];

  constructor(
    private readonly reading: Reading,
    guess: Convention,
  ) {
    this.perMetre =
      UNITS_PER_METRE[reading.assume("lengthUnit", guess.lengthUnit, guess.whyUnit ?? guess.why)];
    this.up = reading.assume("up", guess.up, guess.why);
    const handedness = reading.assume(
      "handedness",
      guess.handedness,
      guess.whyHandedness ?? guess.why,
    );
    this.frame = FRAMES[`${this.up} ${handedness}`];
    this.mirror = handedness === "left" ? -1 : 1;
    this.order = this.frame.from.map(indexOf);
    this.signs = this.frame.from.map(signOf);
  }

  vector(values: ArrayLike<number>): Triple {
    return this.order.map(
      (from, axis) => (values[from] * this.signs[axis]) / this.perMetre + 0,
    ) as Triple;
  }

  path({ name, rail }: Path): Path {
    const points = rail.points.map(({ position, in: into, out, roll }) => ({
      position: this.vector(position),
      ...(into && { in: this.vector(into) }),
      ...(out && { out: this.vector(out) }),
      ...(roll && { roll }),
    }));
    return { name, rail: { ...rail, points } };
  }

  positions(columns: readonly Float64Array[]): Pick<Track, "x" | "y" | "z"> {
    const [x, y, z] = this.order.map((from, axis) => {
      const [source, sign, { perMetre }] = [columns[from], this.signs[axis], this];
      const values = new Float64Array(source.length);
      for (let at = 0; at < values.length; at++) values[at] = (source[at] * sign) / perMetre + 0;
      return values;
    });
    return { x, y, z };
  }

  /** From rotations in the file's axes. `usualNose` is where this format has the nose. */
  anglesOf(count: number, rotationAt: (index: number) => Quat, usualNose?: Axis): Angles {
    const forward = this.nose(usualNose);
    const nose = unit(forward);
    // A camera whose nose is along the up axis has its top along −Y, as in computer vision.
    const top = unit(
      indexOf(forward) !== indexOf(this.up) ? this.up : indexOf(forward) === 1 ? "z" : "-y",
    );
    const [yaw, pitch, roll] = [0, 0, 0].map(() => new Float64Array(count));
    const [ahead, above] = [new Vec3(), new Vec3()];
    for (let at = 0; at < count; at++) {
      const rotation = rotationAt(at);
      const { x, y, z } = this.turn(rotation.rotate(ahead, nose));
      this.turn(rotation.rotate(above, top));
      yaw[at] = inDegrees(Math.atan2(-x, -z));
      pitch[at] = inDegrees(Math.atan2(y, Math.sqrt(x * x + z * z)));
      roll[at] = inDegrees(Math.atan2(above.z * x - above.x * z, above.y));
    }
    return { yaw, pitch, roll };
  }

  /** From the file's own yaw, pitch and roll, in units of `radiansEach`. */
  anglesFrom({ yaw, pitch, roll }: Angles, radiansEach: number): Angles {
    const { x, z } = this.turn(unit(this.nose()));
    const scaled = (
      values: Float64Array | undefined,
      sign: number,
      start = 0,
    ): Float64Array | undefined =>
      values?.map((value) => inDegrees(start + sign * value * radiansEach));
    return {
      yaw: scaled(yaw, this.mirror * signOf(this.up), Math.atan2(0 - x, 0 - z)),
      pitch: scaled(pitch, this.frame.pitch),
      roll: scaled(roll, this.frame.roll),
    };
  }

  private nose(usual?: Axis): Axis {
    const reason = usual ? "It is usual in this format." : "It is usual with these axes.";
    return this.reading.assume("forward", usual ?? this.frame.nose, reason);
  }

  private turn(v: Vec3): Vec3 {
    const { order, signs } = this;
    const { x, y, z } = v;
    v.x = signs[0] * (order[0] === 0 ? x : y);
    v.y = signs[1] * (order[1] === 1 ? y : z);
    v.z = signs[2] * (order[2] === 0 ? x : order[2] === 1 ? y : z);
    return v;
  }
}

export const CANONICAL = { up: "y", handedness: "right", lengthUnit: "m" } as const;
