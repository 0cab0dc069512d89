import type { Preset } from "../../../presets/schema/preset";
import type { Scenario } from "../../../presets/schema/scenario";
import type { RigInput, RigPose } from "../../kernel/rig/io";
import { Rig } from "../../kernel/rig/rig";
import { Vec3 } from "../../kernel/vec3";
import { rigConfig } from "../../scenario/rig-config";
import { runScenario } from "../../scenario/run";
import { restFrame } from "../metrics";

/** Each instruction is its code, a point, and two more numbers. */
export const INSTRUCTION = 6;

export const ADVANCE = 0;
/** An advance that also ends its tick. */
export const TICK = 1;
export const END_TICK = 2;
export const FRAME = 3;
export const JUMP = 4;
export const CUT = 5;
export const PLACE = 6;
export const SET_VELOCITY = 7;

/** All that a scenario tells the follow stage, which is the same whatever its damping and stiffness. */
export interface Programme {
  instructions: Float64Array;
  t: Float64Array;
  /** The frame from which the target is at rest for good, or −1; and where that is. */
  rest: number;
  end: [number, number, number];
}

/** Writes down what it is told, and does none of it. */
class Scribe extends Rig {
  readonly written: number[] = [];

  override start(input: RigInput, position: Vec3 | null, velocity: Vec3): void {
    this.write(PLACE, position ?? input.position);
    this.write(SET_VELOCITY, velocity);
    this.write(JUMP, input.position);
    this.endTick();
    this.endTick();
  }

  override advance(input: RigInput): void {
    this.write(ADVANCE, input.position, this.step.dt);
  }

  override endTick(): void {
    const last = this.written.length - INSTRUCTION;
    if (this.written[last] === ADVANCE) this.written[last] = TICK;
    else this.write(END_TICK, new Vec3());
  }

  override jumpTarget(input: RigInput): void {
    this.write(JUMP, input.position);
  }

  override cut(input: RigInput, keepsVelocity: boolean): void {
    this.write(CUT, input.position);
    if (keepsVelocity) return;
    this.write(SET_VELOCITY, new Vec3());
    this.endTick();
    this.endTick();
  }

  override writePose(_: RigPose, input: RigInput): void {
    this.write(FRAME, input.position, this.shown.blend);
  }

  private write(code: number, { x, y, z }: Vec3, amount = 0): void {
    this.written.push(code, x, y, z, amount, 0);
  }
}

export function programmeOf(preset: Preset, scenario: Scenario): Programme {
  const rig = new Scribe(rigConfig(preset));
  const events = scenario.events?.filter(
    ({ kind }) => kind !== "origin-shift" && kind !== "bounds",
  );
  const { trace } = runScenario(preset, { ...scenario, events }, { rig });
  const { t, teleports, target } = trace;
  const instructions = Float64Array.from(rig.written);
  const snaps = new Set(teleports);
  for (let at = 0, frame = 0; at < instructions.length; at += INSTRUCTION) {
    if (instructions[at] !== FRAME) continue;
    // What turns a change of velocity into an acceleration. A snap is none.
    const dt = t[frame] - t[frame - 1];
    instructions[at + 5] = dt > 0 && !snaps.has(frame) ? 1 / dt : 0;
    frame++;
  }
  const [x, y, z] = target.map((column) => column[t.length - 1]);
  return { instructions, t, rest: restFrame(trace) ?? -1, end: [x, y, z] };
}
