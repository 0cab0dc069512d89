import type { Subject } from "../../../presets/cameras";
import type { Scenario } from "../../../presets/schema/scenario";
import { AT_REST } from "../../kernel/rig/follow";
import type { RigInput, RigPose } from "../../kernel/rig/io";
import { Rig } from "../../kernel/rig/rig";
import { Vec3 } from "../../kernel/vec3";
import { rigSettings } from "../../scenario/camera-settings";
import { runScenario } from "../../scenario/run";
import { restFrame } from "../../measure/metrics";

/** Each instruction is its code, a point and a step's length. */
export const INSTRUCTION = 5;

/** Each tick is a position and a velocity. */
export const TICK_SIZE = 6;

/** Each frame is where its tick lies, the share of the tick before, the target, and 1/dt², or 0 on a snap. */
export const FRAME_SIZE = 6;

export const ADVANCE = 0;
/** An advance that also ends its tick. */
export const TICK = 1;
export const END_TICK = 2;
export const JUMP = 3;
/** It adds the last two ticks again, moved along with the target. */
export const CUT = 4;
export const PLACE = 5;
export const SET_VELOCITY = 6;

/** All that a scenario tells the follow stage, which is the same whatever its damping and stiffness. */
export interface Programme {
  instructions: Float64Array;
  /** The instruction from which the goal stays put. */
  stillFrom: number;
  /** The instruction from which, besides, there are only ticks of one length. */
  evenFrom: number;
  /** A run ends once the camera is within this share of its last move for good. */
  restsWithin: number;
  frames: Float64Array;
  /** Room for a run to write in. */
  ticks: Float64Array;
  t: Float64Array;
  /** The frame from which the target is at rest for good, or −1; and where that is. */
  rest: number;
  end: [number, number, number];
}

/** Writes down what it is told, and does none of it. */
class Scribe extends Rig {
  readonly written: number[] = [];
  readonly frames: number[] = [];
  tickCount = 0;
  stillFrom = 0;
  private readonly lastGoal = new Vec3();

  override snap(input: RigInput, { position, velocity } = AT_REST): void {
    this.write(PLACE, position ?? input.position);
    this.write(SET_VELOCITY, velocity);
    this.write(JUMP, input.position);
    this.endTick();
    this.endTick();
  }

  override advance(input: RigInput, dt: number): void {
    this.write(ADVANCE, input.position, dt);
  }

  override endTick(): void {
    this.tickCount++;
    const last = this.written.length - INSTRUCTION;
    if (this.written[last] === ADVANCE) this.written[last] = TICK;
    else this.write(END_TICK, new Vec3());
  }

  override jump(input: RigInput): void {
    this.write(JUMP, input.position);
  }

  override cut(input: RigInput, keepsVelocity: boolean): void {
    this.write(CUT, input.position);
    this.tickCount += 2;
    if (keepsVelocity) return;
    this.write(SET_VELOCITY, new Vec3());
    this.endTick();
    this.endTick();
  }

  override show(input: RigInput, blend: number): RigPose {
    const { x, y, z } = input.position;
    const back = 1 - blend;
    const whole = Math.floor(back);
    this.frames.push((this.tickCount - 1 - whole) * TICK_SIZE, back - whole, x, y, z, 0);
    return this.frame.pose;
  }

  private write(code: number, { x, y, z }: Vec3, amount = 0): void {
    const goal = this.lastGoal;
    if (code !== END_TICK) {
      const isStill = code === ADVANCE && x === goal.x && y === goal.y && z === goal.z;
      if (!isStill) this.stillFrom = this.written.length + INSTRUCTION;
      goal.set(x, y, z);
    }
    this.written.push(code, x, y, z, amount);
  }
}

export function programmeOf(
  subject: Subject<"level" | "rail">,
  scenario: Scenario,
  restsWithin = 1e-10,
): Programme {
  const rig = new Scribe(rigSettings(subject.camera));
  const events = scenario.events?.filter(
    ({ kind }) => kind !== "origin-shift" && kind !== "bounds",
  );
  const { trace } = runScenario(subject, { ...scenario, events }, { rig });
  const { t, teleports, target } = trace;
  const frames = Float64Array.from(rig.frames);
  const snaps = new Set(teleports);
  for (let frame = 1; frame < t.length; frame++) {
    const dt = t[frame] - t[frame - 1];
    frames[frame * FRAME_SIZE + 5] = dt > 0 && !snaps.has(frame) ? 1 / (dt * dt) : 0;
  }
  const instructions = Float64Array.from(rig.written);
  const isEven = (at: number): boolean =>
    at >= rig.stillFrom &&
    instructions[at] === TICK &&
    instructions[at + 4] === instructions.at(-1);
  let evenFrom = instructions.length;
  while (isEven(evenFrom - INSTRUCTION)) evenFrom -= INSTRUCTION;
  const [x, y, z] = target.map((column) => column[t.length - 1]);
  return {
    instructions,
    evenFrom,
    stillFrom: rig.stillFrom,
    restsWithin,
    frames,
    ticks: new Float64Array((rig.tickCount + 1) * TICK_SIZE),
    t,
    rest: restFrame(trace) ?? -1,
    end: [x, y, z],
  };
}
