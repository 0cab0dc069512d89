import { STEP_SIZE } from "../../presets/built-in-scenarios";
import { GAME_LAWS, type GameLaw } from "../../presets/game-laws";
import { axisValues } from "../../presets/schema/field";
import { followSchema, type Follow } from "../../presets/schema/follow";
import type { Preset } from "../../presets/schema/preset";
import { goldenMinimum } from "../kernel/search";
import type { Engine, NativeSetting } from "../runtime/exported-preset";
import { DEFAULT_FPS } from "../scenario/run";
import { roundToDigits } from "../units";
import { distinctAxes, runStandardStep, stepResponse } from "./feel";
import { AXES, axisStep } from "./stability";

/** Seconds of a step's answer that are compared, at most. */
const LONGEST_FIT = 30;

/** An engine's own smoothing. */
interface Feature {
  name: string;
  parameter: string;
  law: GameLaw;
  /** The engine's name for each canonical axis, where it takes a value for each. */
  axes?: readonly string[];
  /** It starts from rest, as a spring does. */
  easesIn: boolean;
  hasSpeedLimit?: boolean;
  hasMaxLag?: boolean;
}

function law(name: string): GameLaw {
  return GAME_LAWS.filter((each) => each.name.startsWith(name))[0];
}

const XYZ = ["x", "y", "z"];

const FEATURES: Record<Engine, Feature[]> = {
  unity: [
    {
      name: "Vector3.SmoothDamp",
      parameter: "smoothTime",
      law: law("SmoothDamp"),
      easesIn: true,
      hasSpeedLimit: true,
    },
    {
      name: "Cinemachine",
      parameter: "PositionDamping",
      law: law("Cinemachine"),
      axes: XYZ,
      easesIn: false,
    },
  ],
  unreal: [
    {
      name: "Spring arm camera lag",
      parameter: "CameraLagSpeed",
      law: law("Spring arm"),
      easesIn: false,
      hasMaxLag: true,
    },
  ],
  godot: [
    {
      name: "Camera2D position smoothing",
      parameter: "position_smoothing_speed",
      law: law("Camera2D"),
      easesIn: false,
    },
    {
      name: "Phantom Camera",
      parameter: "follow_damping_value",
      law: law("Phantom"),
      axes: XYZ,
      easesIn: true,
    },
  ],
  three: [
    {
      name: "camera-controls",
      parameter: "smoothTime",
      law: law("camera-controls"),
      easesIn: true,
      hasSpeedLimit: true,
    },
  ],
};

export interface NativeFit {
  setting: NativeSetting;
  /** The share of a step covered on each frame at 60 fps, on the axis where they differ most. */
  ours: Float64Array;
  theirs: Float64Array;
  caveat?: string;
}

/** On the rig's own ticks, and without the tick by which a frame shows them late. */
function ourCurve(preset: Preset, axis: number, frames: number): Float64Array {
  const { mode, hz } = preset.timestep;
  const fps = mode === "fixed" ? hz : DEFAULT_FPS;
  const timestep = { ...preset.timestep, mode: "frame" as const, maxFrameDt: 1 };
  const duration = frames / DEFAULT_FPS + 2 / fps;
  const steps = runStandardStep({ ...preset, timestep }, axis, { fps, duration }).trace.followed[
    axis
  ];
  return new Float64Array(frames).map((_, frame) => {
    const at = (frame * fps) / DEFAULT_FPS;
    const from = Math.floor(at);
    return (steps[from] + (steps[from + 1] - steps[from]) * (at - from)) / STEP_SIZE;
  });
}

function theirCurve(follow: Follow, frames: number): Float64Array {
  const step = axisStep(follow, 0, 1 / DEFAULT_FPS);
  const curve = new Float64Array(frames);
  for (let frame = 1, velocity = 0; frame < frames; frame++) {
    const gap = 1 - curve[frame - 1];
    curve[frame] = curve[frame - 1] + step.move(gap, velocity, 0);
    velocity = step.nextVelocity(gap, velocity, 0);
  }
  return curve;
}

function widestGap(a: Float64Array, b: Float64Array): number {
  return a.reduce((widest, value, frame) => Math.max(widest, Math.abs(value - b[frame])), 0);
}

function cannotExpress(preset: Preset, feature: Feature): string[] {
  const { follow, framing, lens } = preset;
  const isSpring = follow.law === "spring";
  const ratios = axisValues(follow.dampingRatio);
  const easesIn = isSpring || follow.law === "smooth-damp";
  const gaps: [unknown, string][] = [
    [easesIn && !feature.easesIn, "Easing in: it sets off at full speed"],
    [!easesIn && feature.easesIn, "Setting off at full speed: it eases in"],
    [isSpring && ratios.some((ratio) => ratio < 1), "Damping below 1: it never swings past"],
    [isSpring && feature.easesIn && ratios.some((ratio) => ratio > 1), "Damping above 1"],
    [!feature.axes && distinctAxes(follow).length > 1, "A value for each axis"],
    [isSpring && axisValues(follow.feedForward).some(Boolean), "Feed-forward"],
    [
      follow.maxSpeed !== null,
      feature.hasSpeedLimit
        ? "The velocity limit: its maxSpeed is only similar"
        : "The velocity limit",
    ],
    [follow.maxLag !== null && !feature.hasMaxLag, "Maximum lag"],
    [preset.timestep.mode === "fixed", "The same lag at every frame rate"],
    [preset.heading, "The heading spring"],
    [framing.lookAhead, "Look-ahead"],
    [framing.deadZone, "The dead zone"],
    [framing.holdHeight, "Held height"],
    [framing.bounds, "Bounds"],
    [preset.collision, "Collision times"],
    [preset.aim, "The aim spring"],
    [lens.widenBy > 0, "Widening with speed"],
  ];
  return gaps.flatMap(([applies, text]) => (applies ? text : []));
}

/** The one value whose answer to a step strays least, at its worst, from all of `curves`. */
function fit(
  feature: Feature,
  parameter: string,
  curves: Float64Array[],
  gaps: string[],
): NativeFit {
  const defaults = followSchema.parse({});
  const curveOf = (value: number): Float64Array =>
    theirCurve({ ...defaults, ...feature.law.follow(value) }, curves[0].length);
  const errorOf = (value: number): number => {
    const theirs = curveOf(value);
    return Math.max(...curves.map((ours) => widestGap(ours, theirs)));
  };
  // A speed above the frame rate would close more than the whole gap in one frame.
  const most = feature.law.follow(1).law === "interp-to" ? DEFAULT_FPS : 1000;
  const best = goldenMinimum(Math.log(0.001), Math.log(most), (log) => errorOf(Math.exp(log)));
  const value = roundToDigits(Math.exp(best), 4);
  const theirs = curveOf(value);
  const [ours] = curves.toSorted((a, b) => widestGap(b, theirs) - widestGap(a, theirs));
  const setting = {
    feature: feature.name,
    parameter,
    value,
    maxError: errorOf(value),
    cannotExpress: gaps,
  };
  return { setting, ours, theirs, caveat: feature.law.caveat };
}

/** The best that each of an engine's own smoothers can do for the follow stage, at 60 fps. */
export function nativeFits(preset: Preset, engine: Engine): NativeFit[] {
  const seconds = Math.min(LONGEST_FIT, 1.5 * (stepResponse(preset).settleTime ?? Infinity) + 0.1);
  const curves = AXES.map((axis) => ourCurve(preset, axis, Math.ceil(seconds * DEFAULT_FPS)));
  const differs = distinctAxes(preset.follow).length > 1;
  return FEATURES[engine].flatMap((feature) => {
    const gaps = cannotExpress(preset, feature);
    if (!feature.axes || !differs) return fit(feature, feature.parameter, curves, gaps);
    return feature.axes.map((name, axis) =>
      fit(feature, `${feature.parameter}.${name}`, [curves[axis]], gaps),
    );
  });
}
