import type { NumberField } from "./schema/field";
import { DECAY_RATE, INTERP_SPEED, LERP_FACTOR, SMOOTH_TIME, type Follow } from "./schema/follow";

/** A follow law as an engine's users know it, with the one number that they set. */
export interface GameLaw {
  engine: string;
  name: string;
  field: NumberField;
  follow: (value: number) => Partial<Follow>;
  caveat?: string;
}

type Kind = Pick<GameLaw, "field" | "follow">;

const lerp = (label: string): Kind => ({
  field: { ...LERP_FACTOR, label },
  follow: (factor) => ({ law: "lerp", factor }),
});

const interpTo = (label: string, clamp: boolean, initial = 10): Kind => ({
  field: { ...INTERP_SPEED, label, initial },
  follow: (speed) => ({ law: "interp-to", speed, clamp }),
});

const exponential = (label: string): Kind => ({
  field: { ...DECAY_RATE, label },
  follow: (rate) => ({ law: "exponential", rate }),
});

const smoothDamp = (label: string): Kind => ({
  field: { ...SMOOTH_TIME, label },
  follow: (smoothTime) => ({ law: "smooth-damp", smoothTime }),
});

const cinemachine: Kind = {
  field: {
    ...SMOOTH_TIME,
    label: "Damping",
    help: "The seconds in which 99% of a gap closes.",
    initial: 1,
  },
  follow: (seconds) => ({ law: "exponential", rate: Math.log(100) / seconds }),
};

export const GAME_LAWS: readonly GameLaw[] = [
  { engine: "Unity", name: "Lerp(position, target, t)", ...lerp("t") },
  {
    engine: "Unity",
    name: "Lerp(position, target, speed * Time.deltaTime)",
    ...interpTo("speed", true),
  },
  { engine: "Unity", name: "SmoothDamp", ...smoothDamp("smoothTime") },
  { engine: "Unity", name: "Cinemachine damping", ...cinemachine },
  {
    engine: "Unreal",
    name: "Spring arm camera lag, or VInterpTo",
    ...interpTo("Camera Lag Speed", true),
    caveat:
      "This law comes from secondary descriptions and has not been checked against the engine. It leaves out lag substepping.",
  },
  {
    engine: "Godot",
    name: "Camera2D position smoothing",
    ...interpTo("position_smoothing_speed", false, 5),
  },
  { engine: "Godot", name: "lerp(target, weight) in _process", ...lerp("weight") },
  { engine: "Godot", name: "lerp(target, speed * delta)", ...interpTo("speed", false) },
  { engine: "Godot", name: "Phantom Camera follow damping", ...smoothDamp("Follow damping") },
  { engine: "three.js", name: "Vector3.lerp(target, alpha)", ...lerp("alpha") },
  { engine: "three.js", name: "MathUtils.damp", ...exponential("lambda") },
  { engine: "three.js", name: "camera-controls, or maath damp3", ...smoothDamp("smoothTime") },
  { engine: "Bevy", name: "smooth_nudge", ...exponential("decay_rate") },
];
