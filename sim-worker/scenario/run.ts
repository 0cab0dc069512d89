import { STEADY_PACING } from "../../presets/schema/pacing";
import type { Preset } from "../../presets/schema/preset";
import type { Scenario } from "../../presets/schema/scenario";
import { StepClock } from "../kernel/clock/step-clock";
import { RigInput, RigPose } from "../kernel/rig/io";
import { Rig } from "../kernel/rig/rig";
import { Director } from "./director";
import { paceFrames, refuseTooManySteps } from "./frames";
import { clockConfig, rigConfig } from "./rig-config";
import { onPhysicsClock } from "./target-clock";
import { targetMotion, type TargetMotion } from "./target-motion";
import { TraceWriter, type Trace } from "./trace";

/** The frame rate at which goals are judged, and at which a run is drawn unless told otherwise. */
export const DEFAULT_FPS = 60;

export interface Run {
  preset: Preset;
  scenario: Scenario;
  fps: number;
  motion: TargetMotion;
  trace: Trace;
  /** The numbers overflowed, and the trace ends at the last finite frame. */
  diverged: boolean;
  /** Seconds that the frame clamp cut, in all. */
  clampedTime: number;
  longestFrame: number;
}

export interface RunOptions {
  fps?: number;
  /** Called after each step, with the real time at which it ends. */
  onStep?: (rig: Rig, time: number) => void;
  /** Called on each frame, after its steps and before it is drawn. */
  onFrame?: (rig: Rig) => void;
  /** Stands in for the scenario's own target. */
  motion?: TargetMotion;
}

/** The scenario's target as its game shows it. */
export function shownMotion({ rail }: Preset, scenario: Scenario): TargetMotion {
  const exact = targetMotion(scenario, rail);
  return scenario.targetClock ? onPhysicsClock(exact, scenario.targetClock) : exact;
}

export function runScenario(preset: Preset, scenario: Scenario, options: RunOptions = {}): Run {
  const { fps = DEFAULT_FPS, onStep, onFrame } = options;
  const { duration } = scenario;
  const config = clockConfig(preset.timestep);
  refuseTooManySteps(duration, config.hz, "Hz");
  const frames = paceFrames(duration, fps, scenario.pacing ?? STEADY_PACING);
  const motion = options.motion ?? shownMotion(preset, scenario);

  const rig = new Rig(rigConfig(preset));
  const director = new Director(rig, motion, scenario, preset.follow.law === "spring");
  const clock = new StepClock(config);
  const writer = new TraceWriter(frames.t.length);
  const drawn = new RigInput();
  const pose = new RigPose();
  let ticks = 0;
  let clampedTime = 0;
  let longestFrame = 0;
  let diverged = false;

  for (let frame = 0; frame < frames.t.length; frame++) {
    const time = frames.t[frame];
    const steps = frame === 0 ? 0 : clock.advance(frames.dt[frame] * frames.timerRate);
    clampedTime += clock.clamped;
    longestFrame = Math.max(longestFrame, frames.dt[frame]);
    for (let step = 0; step < steps; step++) {
      // A tick's time comes from its count, so that ticks are the same at every frame rate.
      const end = config.hz > 0 ? (++ticks / config.hz + clampedTime) / frames.timerRate : time;
      director.step(end, clock.stepDt);
      onStep?.(rig, end);
    }
    const teleported = director.showTeleports(time);
    onFrame?.(rig);
    rig.writePose(pose, clock.blend);
    diverged = !pose.position.isFinite() || !pose.velocity.isFinite();
    if (diverged) break;
    motion.sample(drawn, time);
    writer.add(time, drawn, pose, steps, teleported);
  }
  const trace = writer.finish();
  return { preset, scenario, fps, motion, trace, diverged, clampedTime, longestFrame };
}
