import { InputError } from "../../../common/input-error";
import type { PresetLevel } from "../../../presets/schema/level";
import type { Obstacle } from "../../../presets/schema/obstacle";
import type { Camera } from "../../../presets/schema/camera";
import { CaptureClock } from "../frames";
import { startOf } from "../../level/floor";
import { Level, sweepOf } from "../../level/level";
import { Player } from "../player";
import { SampledMotion } from "../samples";
import { TraceWriter, type Trace } from "../trace";
import { emptyTake, TAKE_COLUMNS, type TakeColumn } from "../take-columns";
import { DEGREES } from "../../../common/units";
import { Car } from "./car";
import type { Character, CharacterName, Controls } from "./character";
import { PLATFORMER, RUNNER, Walker } from "./walker";

/** Seconds: the longest step that a character takes, so that it moves alike at every frame rate. */
const LONGEST_STEP = 1 / 120;

/** Milliseconds. A longer frame, as in a hidden tab, counts as this long. */
const LONGEST_FRAME = 100;

/** Seconds of samples that are kept. The slowest tick looks back one. */
const MEMORY = 2;

/** One row of a take's recording. */
export type Sample = Record<TakeColumn, number>;

export interface PlayStart {
  settings: Camera;
  character: CharacterName;
  obstacles: Obstacle[];
  /** The character starts at its start, or without one at the origin. */
  level?: PresetLevel;
}

export interface PlayStep {
  ms: number;
  controls: Controls;
  /** Given when they have changed. */
  settings?: Camera;
  /** Starts the clock and the rig afresh, as a replay will, and ignores `ms` and `controls`. */
  startsTake?: boolean;
}

export interface PlayFrame {
  /** One frame long. */
  trace: Trace;
  /** What the rig was given, which is all that a replay needs. */
  sample: Sample;
  ms: number;
  /** The target's, in m/s. */
  speed: number;
  /** It fell out of the level and is back at the start, which the camera takes as a teleport. */
  fell: boolean;
}

/** Values are cut short before the rig sees them, so that a saved take is small and yet the same. */
function cut(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals + 0;
}

/** Live play. The rig follows the character's samples, by the same code that later replays them. */
export class PlaySession {
  private settings: Camera;
  private readonly character: Character;
  private readonly columns = emptyTake();
  private clock = new CaptureClock();
  private player: Player;
  private lookYaw = 0;
  private lookPitch = 0;

  constructor(private readonly start: PlayStart) {
    const { settings, character, obstacles } = start;
    this.settings = settings;
    const bare = new Level(obstacles, start.level);
    // With nothing else to stand on, there is a ground at 0.
    const level =
      bare.mesh || bare.ground ? bare : new Level([...obstacles, { kind: "ground", height: 0 }]);
    const feet = startOf(start.level);
    const gait = character === "runner" ? RUNNER : PLATFORMER;
    this.character = character === "car" ? new Car(level, feet) : new Walker(level, gait, feet);
    this.player = this.restart();
  }

  step({ ms: given, controls, settings, startsTake }: PlayStep): PlayFrame {
    if (settings) this.player.retune((this.settings = settings));
    const ms = startsTake ? 0 : cut(Math.min(Math.max(given, 0.001), LONGEST_FRAME), 3);
    const { falls } = this.character;
    if (startsTake) this.player = this.restart();
    else this.advance(ms, controls);

    const { pose, target, marks, steps } = this.player;
    if (!pose.position.isFinite()) {
      throw new InputError("The camera is unstable with these settings. Mend its timestep first.");
    }
    const writer = new TraceWriter(1, marks);
    writer.add(0, target, pose, steps, false);
    const sample = Object.fromEntries(
      TAKE_COLUMNS.map((name) => [name, this.columns[name].at(-1)]),
    );
    const speed = this.character.velocity.length();
    return {
      trace: writer.finish(),
      sample: sample as Sample,
      ms,
      speed,
      fell: this.character.falls > falls,
    };
  }

  private advance(ms: number, controls: Controls): void {
    const { player, character } = this;
    const { x, y, z, w } = player.pose.rotation;
    // From the view's right-hand axis, which is level even when it looks straight down.
    const viewYaw = Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z));
    const { falls } = character;
    const steps = Math.ceil(ms / 1000 / LONGEST_STEP);
    for (let step = 0; step < steps; step++) character.drive(controls, viewYaw, ms / 1000 / steps);
    if (this.settings.orbit) {
      this.lookYaw += controls.yawBy;
      this.lookPitch = player.pose.lookPitch * DEGREES + controls.pitchBy;
    }
    const time = this.clock.add(ms);
    this.record(time);
    if (character.falls > falls) player.teleportAt(time);
    player.frame(time, ms / 1000);
  }

  private restart(): Player {
    for (const column of Object.values(this.columns)) column.length = 0;
    this.clock = new CaptureClock();
    this.record(0);
    return new Player(
      this.settings,
      {},
      {
        motion: new SampledMotion(this.columns, "linear"),
        sweep: sweepOf(this.start.obstacles, this.start.level),
        withMarks: true,
      },
    );
  }

  private record(t: number): void {
    const { position, yaw, grounded } = this.character;
    const sample: Sample = {
      t,
      x: cut(position.x, 5),
      y: cut(position.y, 5),
      z: cut(position.z, 5),
      yaw: cut(yaw * DEGREES, 3),
      grounded: Number(grounded),
      lookYaw: cut(this.lookYaw, 3),
      lookPitch: cut(this.lookPitch, 3),
    };
    const isFull = this.columns.t[1] < t - MEMORY;
    for (const name of TAKE_COLUMNS) {
      this.columns[name].push(sample[name]);
      if (isFull) this.columns[name].shift();
    }
  }
}

let session: PlaySession | undefined;

export function startPlay(start: PlayStart): void {
  session = new PlaySession(start);
}

export function stepPlay(step: PlayStep): PlayFrame {
  if (!session) throw new InputError("The simulation restarted, which ended live play.");
  return session.step(step);
}
