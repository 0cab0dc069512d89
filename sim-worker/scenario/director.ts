import type { Scenario } from "../../presets/schema/scenario";
import { RigInput } from "../kernel/rig/io";
import type { Rig } from "../kernel/rig/rig";
import { Vec3 } from "../kernel/vec3";
import { shownAt } from "./target-clock";
import { TIME_TOLERANCE, type TargetMotion } from "./target-motion";

interface Cue {
  time: number;
  kind: "jump" | "teleport";
}

/** Plays a scenario to a rig: feeds it the target, and splits a step at each jump or event. */
export class Director {
  private readonly input = new RigInput();
  private readonly cues: Cue[];
  private nextCue = 0;
  /** Real times: where the last step ended, and how far the rig has been told about. */
  private stepEnd = 0;
  private time = 0;
  private teleported = false;

  constructor(
    private readonly rig: Rig,
    private readonly motion: TargetMotion,
    { start, events = [], targetClock }: Scenario,
    splitsAtJumps: boolean,
  ) {
    const jumps = splitsAtJumps ? motion.jumps : [];
    this.cues = [
      ...jumps.map((time): Cue => ({ time, kind: "jump" })),
      ...events.map(({ t, kind }): Cue => ({
        time: targetClock ? shownAt(targetClock, t) : t,
        kind,
      })),
    ].sort((a, b) => a.time - b.time);

    motion.sample(this.input, 0);
    const position = start?.position ? new Vec3().setTriple(start.position) : this.input.position;
    rig.start(this.input, position, new Vec3().setTriple(start?.velocity ?? [0, 0, 0]));
  }

  /** Runs one step of `dt` seconds that ends at real time `end`. A clamp makes the two differ. */
  step(end: number, dt: number): void {
    const span = end - this.stepEnd;
    const secondsUntil = (time: number): number =>
      span > 0 ? dt * ((time - this.time) / span) : dt;
    const { rig, motion, input, cues } = this;
    rig.beginTick();

    let reachedEnd = false;
    while (this.nextCue < cues.length && cues[this.nextCue].time <= end + TIME_TOLERANCE) {
      const cue = cues[this.nextCue++];
      reachedEnd = cue.time >= end - TIME_TOLERANCE;
      const time = reachedEnd ? end : cue.time;
      if (time > this.time + TIME_TOLERANCE) {
        motion.sample(input, time, true);
        rig.advance(input, secondsUntil(time));
      }
      this.play(cue, time);
    }
    if (!reachedEnd) {
      motion.sample(input, end);
      rig.advance(input, secondsUntil(end));
    }
    this.stepEnd = this.time = end;
  }

  /**
   * A frame at `time` must show a teleport even if the tick that holds it has not run. Nothing
   * before a teleport matters after it, so playing it early leaves every tick as it would be.
   * Returns whether the rig has teleported since the last frame.
   */
  showTeleports(time: number): boolean {
    const { cues } = this;
    for (let index = this.nextCue; index < cues.length; index++) {
      if (cues[index].time > time + TIME_TOLERANCE) break;
      if (cues[index].kind !== "teleport") continue;
      this.play(cues[index], cues[index].time);
      this.nextCue = index + 1;
    }
    const { teleported } = this;
    this.teleported = false;
    return teleported;
  }

  private play(cue: Cue, time: number): void {
    this.time = time;
    this.motion.sample(this.input, time);
    if (cue.kind === "jump") return this.rig.jumpTarget(this.input);
    this.rig.teleport(this.input);
    this.teleported = true;
  }
}
