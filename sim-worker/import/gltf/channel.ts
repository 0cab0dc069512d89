import type { AnimationChannel } from "@gltf-transform/core";
import { Quat } from "../../kernel/quat";
import { lastAtOrBefore } from "../../kernel/search";

/** One animated property of one node. */
export class Channel {
  readonly node: number;
  readonly path: string;
  readonly times: number[];
  readonly interpolation: string;
  private readonly values: number[][];

  constructor(channel: AnimationChannel) {
    const sampler = channel.getSampler();
    const [input, output] = [sampler?.getInput(), sampler?.getOutput()];
    if (!sampler || !input || !output) throw new Error("a channel has no keys");
    this.node = Number(channel.getTargetNode()?.getName());
    this.path = channel.getTargetPath() ?? "";
    this.interpolation = sampler.getInterpolation();
    this.times = Array.from({ length: input.getCount() }, (_, key) => input.getScalar(key));
    this.values = Array.from({ length: output.getCount() }, (_, key) =>
      output.getElement(key, [] as number[]),
    );
    const isSound =
      this.values.length === this.times.length * (this.interpolation === "CUBICSPLINE" ? 3 : 1) &&
      this.values.every(
        (value) =>
          value.length === (this.path === "rotation" ? 4 : 3) && value.every(Number.isFinite),
      ) &&
      this.times.every((time, key) => time >= (this.times[key - 1] ?? 0) && time < Infinity);
    if (!isSound)
      throw new Error(
        `the ${this.path} keys of node ${this.node} are out of order, or do not match their values`,
      );
  }

  /** With `before`, a step at that very time has not happened yet. The end values hold. */
  at(time: number, before: boolean): number[] {
    const { times, values, interpolation } = this;
    let key = lastAtOrBefore(times, time);
    if (before && interpolation === "STEP" && times[key] === time) key--;
    const isCubic = interpolation === "CUBICSPLINE";
    const valueOf = (index: number): number[] => values[isCubic ? 3 * index + 1 : index];
    if (key < 0 || key === times.length - 1 || interpolation === "STEP")
      return valueOf(Math.max(0, key));
    const span = times[key + 1] - times[key];
    const blend = (time - times[key]) / span;
    const [from, to] = [valueOf(key), valueOf(key + 1)];
    if (isCubic) {
      const [leaving, arriving] = [values[3 * key + 2], values[3 * key + 3]];
      const rest = 1 - blend;
      return from.map(
        (value, axis) =>
          value +
          (to[axis] - value) * blend * blend * (3 - 2 * blend) +
          span * blend * rest * (leaving[axis] * rest - arriving[axis] * blend),
      );
    }
    if (this.path !== "rotation")
      return from.map((value, axis) => value + (to[axis] - value) * blend);
    const [a, b] = [from, to].map(([x, y, z, w]) => new Quat().set(x, y, z, w).normalize());
    const { x, y, z, w } = a.slerp(a, b, blend);
    return [x, y, z, w];
  }
}
