import type { Camera } from "../../presets/schema/camera";
import { StepClock } from "../kernel/clock/step-clock";
import type { ClockConfig } from "../kernel/rig/config";
import { RigInput, RigPose, type SweepCallback } from "../kernel/rig/io";
import { Rig } from "../kernel/rig/rig";
import { Vec3 } from "../kernel/vec3";
import { Director, type Script } from "./director";
import { GameClock } from "./game-clock";
import { movedSweep } from "../level/moved-sweep";
import { MarkKeeper } from "./marks";
import type { TargetMotion } from "./motion";
import { clockConfig, rigConfig } from "./rig-config";

/** Metres in one frame. An ease-out never quite ends, and below this it cannot be seen. */
const BOOM_AT_REST = 0.001;

export interface PlayerOptions {
  motion: TargetMotion;
  sweep: SweepCallback | null;
  /** Seconds that the camera's timer counts in one of the game's. */
  timerRate?: number;
  /** Keeps what the view draws of each stage. */
  withMarks?: boolean;
  /** Stands in for the kernel's rig, to see what it is told. */
  rig?: Rig;
  /** Called after each step, with the game time at which it ends. */
  onStep?: (rig: Rig, time: number) => void;
  /** Called on each frame, after its steps and before it is drawn. */
  onFrame?: (rig: Rig) => void;
}

/** A rig in a scenario, one frame at a time. A whole run and live play both go through here. */
export class Player {
  readonly rig: Rig;
  readonly gameClock: GameClock;
  readonly marks: MarkKeeper | null;
  /** The latest frame, in the scenario's own coordinates. */
  readonly target = new RigInput();
  readonly pose = new RigPose();
  steps = 0;
  snapped = false;
  /** Whether collision has changed the boom's length since the frame before. */
  boomMoved = false;
  /** Seconds that the frame clamp has cut, in all. */
  clampedTime = 0;
  /** Seconds in the longest frame so far, as the camera is told it: after any time scale. */
  longestFrame = 0;

  private readonly director: Director;
  private config: ClockConfig;
  private clock: StepClock;
  private time = 0;
  /** Ticks are counted from this time on the camera's timer, less what the clamp has cut. */
  private epoch = 0;
  private ticks = 0;
  private readonly arm = new Vec3();
  private armLength = 0;

  constructor(
    settings: Camera,
    scenario: Script,
    private readonly options: PlayerOptions,
  ) {
    const { motion, sweep, withMarks } = options;
    const rig = (this.rig = options.rig ?? new Rig(rigConfig(settings)));
    this.gameClock = new GameClock(scenario.events);
    this.director = new Director(rig, motion, scenario, this.gameClock);
    this.director.splitsAtJumps = settings.follow.law === "spring";
    const shifts = scenario.events?.some(({ kind }) => kind === "origin-shift");
    rig.collision.sweep = sweep && shifts ? movedSweep(sweep, this.director.origin) : sweep;
    this.config = clockConfig(settings.timestep);
    this.clock = new StepClock(this.config);
    this.director.start();
    this.marks = withMarks ? new MarkKeeper(rig, this.director.origin) : null;
    this.draw();
  }

  /** Takes new settings in mid-motion. */
  retune(settings: Camera): void {
    const config = clockConfig(settings.timestep);
    if (config.hz !== this.config.hz) {
      // One short step up to now, from which the new ticks are counted.
      const behind = this.config.hz > 0 ? this.time - this.tickEnd(this.ticks) : 0;
      if (behind > 0) this.director.step(this.time, behind);
      this.clock = new StepClock(config);
      this.epoch = this.time - this.clampedTime;
      this.ticks = 0;
    }
    this.clock.config = this.config = config;
    this.director.splitsAtJumps = settings.follow.law === "spring";
    this.rig.configure(rigConfig(settings));
  }

  /** Runs and draws the frame that ends at real time `end`, and lasts `length` real seconds. */
  frame(end: number, length: number): void {
    const { clock, gameClock, director } = this;
    const { timerRate = 1, onStep } = this.options;
    const time = gameClock.isScaled ? gameClock.gameTime(end) : end;
    clock.frameDt = (gameClock.isScaled ? time - this.time : length) * timerRate;
    this.longestFrame = Math.max(this.longestFrame, clock.frameDt);
    this.steps = clock.advance();
    this.time = time;
    this.clampedTime += clock.clamped;
    for (let step = 0; step < this.steps; step++) {
      const stepEnd = this.config.hz > 0 ? this.tickEnd(++this.ticks) : time;
      director.step(stepEnd, clock.stepDt);
      this.marks?.endTick();
      onStep?.(this.rig, stepEnd);
    }
    this.draw();
  }

  /** A tick's time comes from its count, so that ticks are the same at every frame rate. */
  private tickEnd(count: number): number {
    const { timerRate = 1 } = this.options;
    return (this.epoch + count / this.config.hz + this.clampedTime) / timerRate;
  }

  private draw(): void {
    const { rig, director, pose, time } = this;
    const { hz } = this.config;
    this.snapped = director.showSnaps(
      time,
      hz > 0 ? this.tickEnd(this.ticks + 1) : time,
      hz > 0 ? 1 / hz : 0,
    );
    this.options.onFrame?.(rig);
    this.options.motion.sample(this.target, time);
    rig.shown.blend = this.clock.blend;
    rig.writePose(pose, this.target);
    if (rig.collision.isActive) this.measureArm();
    if (director.hasShifted) {
      pose.position.add(pose.position, director.origin);
      pose.followed.add(pose.followed, director.origin);
    }
    this.marks?.read(pose, this.snapped);
  }

  private measureArm(): void {
    const { arm, pose, rig } = this;
    const length = arm
      .subtract(pose.position, pose.followed)
      .subtract(arm, rig.boom.pivot)
      .length();
    this.boomMoved = Math.abs(length - this.armLength) > BOOM_AT_REST;
    this.armLength = length;
  }
}
