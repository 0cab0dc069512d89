import type { Vec3 } from "../vec3";
import type { Boom, Shot } from "./shot";
import type { RigSettings } from "./settings";

/**
 * One part of a camera. The rig hands each call to every stage in order, and a stage reads from the
 * shot what those before it wrote. It leaves out the calls that it has no use for.
 */
export interface Stage {
  /** After `configure`: it would do nothing on ticks and frames, so it need not be called. */
  readonly isOff?: boolean;
  /** Takes its settings. Nothing moves. */
  configure?(settings: RigSettings): void;
  /** Starts afresh, as if the target had always been where it is. */
  snap?(shot: Shot): void;
  /** Runs a tick, or a part of one. `dt` may be 0. */
  advance?(shot: Shot, dt: number): void;
  /** The target has jumped, which is not travel. In a cut, the camera has gone with it. */
  jump?(shot: Shot, isCut: boolean): void;
  /** Follows `configure` in mid-motion, to make now any jump that the next tick would make. */
  retune?(shot: Shot, before: Boom): void;
  /** Loses its speed. */
  stop?(): void;
  /** Moves whatever places it remembers. */
  moveBy?(move: Vec3): void;
  /** Keeps its present state as the later of the two that a frame blends. */
  endTick?(): void;
  /** Draws a frame, from 0 at the earlier tick to 1 at the later. It must not change any state. */
  show?(frame: Shot, blend: number): void;
}

type Method = (shot: Shot, amount: number) => void;

/** One method of every stage that has it. Looking it up on each frame would cost a quarter more. */
export class Calls {
  private stages: Stage[] = [];
  private methods: Method[] = [];

  constructor(private readonly name: "advance" | "endTick" | "show") {}

  choose(stages: readonly Stage[]): void {
    const { name } = this;
    this.stages = stages.filter((stage) => stage[name] && !stage.isOff);
    this.methods = this.stages.map((stage) => stage[name] as Method);
  }

  run(shot: Shot, amount: number): void {
    const { stages, methods } = this;
    for (let at = 0; at < stages.length; at++) methods[at].call(stages[at], shot, amount);
  }
}
