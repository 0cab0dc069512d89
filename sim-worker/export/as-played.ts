import type { ScenarioEvent } from "../../presets/schema/event";
import { STEADY_PACING } from "../../presets/schema/pacing";
import type { Preset } from "../../presets/schema/preset";
import type { Scenario } from "../../presets/schema/scenario";
import { StepClock } from "../kernel/clock/step-clock";
import { RigInput, type RigPose } from "../kernel/rig/io";
import { Vec3 } from "../kernel/vec3";
import { CaptureClock, paceFrames } from "../scenario/frames";
import { GameClock } from "../scenario/game-clock";
import { sweepOf } from "../level/level";
import { movedSweep } from "../level/moved-sweep";
import { Player } from "../scenario/player";
import { clockConfig } from "../scenario/rig-config";
import { shownMotion } from "../scenario/run";
import { SampledMotion } from "../scenario/samples";
import { emptyTake, TAKE_COLUMNS } from "../scenario/take-columns";
import { DEGREES } from "../../common/units";
import type { TraceRecorder } from "./trace-recorder";

/** Seconds after one frame at which an event is placed, so that it falls before the next one's ticks. */
const JUST_AFTER = 1e-7;

interface GameFrame {
  time: number;
  dt: number;
  /** What happens before the frame's update, and after it. */
  before: ScenarioEvent[];
  after: ScenarioEvent | undefined;
}

/**
 * A scenario as a game meets it: the target is known only on frames, and events fall on them. The
 * workbench can play that just as a runtime does, so the two can be held to the same poses.
 */
class AsPlayed {
  readonly frames: GameFrame[] = [];
  readonly events: ScenarioEvent[] = [];
  readonly columns = emptyTake();

  constructor(preset: Preset, scenario: Scenario, fps: number) {
    const motion = shownMotion(preset, scenario);
    const gameClock = new GameClock(scenario.events);
    const { t } = paceFrames(scenario.duration, fps, scenario.pacing ?? STEADY_PACING);
    const waiting = (scenario.events ?? []).filter(({ kind }) => kind !== "time-scale");
    waiting.sort((a, b) => a.t - b.t);
    const clock = new CaptureClock();
    const input = new RigInput();
    t.forEach((real, index) => {
      const game = gameClock.gameTime(real);
      const last = this.frames.at(-1)?.time ?? 0;
      const time = clock.add(Math.max(0, game - last) * 1000);
      const frame: GameFrame = { time, dt: time - last, before: [], after: undefined };
      // An event waits for a frame that has a length, and a frame takes one teleport or cut.
      while (index > 0 && time > last && !frame.after && waiting[0]?.t <= real) {
        const [event] = waiting.splice(0, 1);
        const snaps = event.kind === "teleport" || event.kind === "cut";
        this.events.push({ ...event, t: snaps ? time : last + JUST_AFTER });
        if (!snaps) frame.before.push(event);
        else {
          frame.after = event;
          motion.sample(input, gameClock.gameTime(event.t), true);
          const left = new Vec3().copy(input.position);
          motion.sample(input, gameClock.gameTime(event.t));
          left.subtract(left, input.position);
          motion.sample(input, game);
          this.add(time, input, left);
        }
      }
      motion.sample(input, game);
      if (index === 0 || time > last) this.add(time, input, new Vec3());
      this.frames.push(frame);
    });
  }

  private add(t: number, input: RigInput, moved: Vec3): void {
    const { x, y, z } = new Vec3().add(input.position, moved);
    const ahead = input.rotation.forward(new Vec3());
    const yaw = Math.atan2(-ahead.x, -ahead.z) * DEGREES;
    const look = { lookYaw: input.lookYaw * DEGREES, lookPitch: input.lookPitch * DEGREES };
    const sample = { t, x, y, z, yaw, grounded: Number(input.grounded), ...look };
    for (const name of TAKE_COLUMNS) this.columns[name].push(sample[name]);
  }
}

/** Records a scenario played through `update`. Each pose that it expects is the workbench's own. */
export function recordScenario(
  recorder: TraceRecorder,
  preset: Preset,
  scenario: Scenario,
  fps: number,
): void {
  const { frames, events, columns } = new AsPlayed(preset, scenario, fps);
  const motion = new SampledMotion(columns, "linear");
  const level = sweepOf(scenario.obstacles);
  const workbench = new Player(preset, { events }, { motion, sweep: level });
  const clock = new StepClock(clockConfig(preset.timestep));
  const origin = new Vec3();
  const inputAt = (time: number, before: boolean): RigInput => {
    const input = new RigInput();
    motion.sample(input, time, before);
    input.position.subtract(input.position, origin);
    return input;
  };
  const shifted = (corner: [number, number, number]): Vec3 =>
    new Vec3().subtract(new Vec3().setTriple(corner), origin);

  recorder.newRig(level && movedSweep(level, origin));
  frames.forEach(({ time, dt, before, after }, index) => {
    for (const event of before) {
      if (event.kind === "bounds") recorder.setBounds(shifted(event.min), shifted(event.max));
      if (event.kind !== "origin-shift") continue;
      origin.add(origin, new Vec3().setTriple(event.by));
      recorder.shiftOrigin(new Vec3().setTriple(event.by));
    }
    const [left, arrived] = [inputAt(time, after !== undefined), inputAt(time, false)];
    left.grounded = arrived.grounded;
    recorder.update(left, dt);
    if (index > 0) {
      workbench.frame(time, dt);
      clock.frameDt = dt;
      clock.advance();
    }
    if (after?.kind === "teleport") recorder.teleport(arrived);
    if (after?.kind === "cut") {
      recorder.cut(new Vec3().subtract(arrived.position, left.position), after.velocity === "keep");
    }
    if (after) recorder.pose(arrived, clock.blend);
    const pose: RigPose = {
      ...workbench.pose,
      position: new Vec3().subtract(workbench.pose.position, origin),
    };
    recorder.expect(pose);
  });
}
