import { GAME_LAWS, type GameLaw } from "../formats/game-laws";
import type { Camera } from "../../presets/schema/camera";
import type { Triple } from "../../presets/schema/field";
import { Quat } from "../kernel/quat";
import { Vec3 } from "../kernel/vec3";
import type { Engine } from "../runtime/exported-preset";
import { distinctAxes } from "../measure/feel";

/** An engine's own smoothing, as it would be set up for one preset. */
export interface Feature {
  name: string;
  parameter: string;
  law: GameLaw;
  /** The directions in which it smooths, in the axes of the preset's own values. */
  axes: Triple[];
  /** It takes a value for each of `axes`, called x, y and z. */
  isPerAxis?: boolean;
  /** Its axes turn in play, where the preset's do not or turn otherwise. */
  turns?: boolean;
  /** It starts from rest, as a spring does. */
  easesIn: boolean;
  hasSpeedLimit?: boolean;
  /** Its field for the maximum lag, and that field's units in a metre. */
  maxLag?: { parameter: string; perMetre: number };
  /** What it leaves out of a fixed timestep, if that is not all. `null` for nothing. */
  frameRateGap?: string | null;
  /** Where the field is, and the switches without which it does nothing. */
  setup: string[];
}

const WORLD: Triple[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

function law(name: string): GameLaw {
  return GAME_LAWS.filter((each) => each.name.startsWith(name))[0];
}

/** Level X, and Z along the line. */
function axesAlong(line: Vec3): Triple[] {
  const frame = new Quat().setLookAlong(line);
  return WORLD.map((axis) => frame.rotate(new Vec3(), new Vec3().setTriple(axis)).toTriple());
}

function sightOf({ framing }: Camera): Vec3 {
  const sight = new Vec3().setTriple(framing.aimOffset);
  return sight.subtract(sight, new Vec3().setTriple(framing.offset));
}

function unity(camera: Camera): Feature[] {
  const { follow, framing, heading, orbit } = camera;
  const offset = new Vec3().setTriple(framing.offset);
  const hasHeadingAxes = Boolean(heading) && follow.axes === "heading";
  const turns = Boolean(orbit ?? (heading && !hasHeadingAxes));
  const cinemachine = { law: law("Cinemachine"), isPerAxis: true, easesIn: false };
  return [
    {
      name: "Vector3.SmoothDamp",
      parameter: "smoothTime",
      law: law("SmoothDamp"),
      axes: WORLD,
      easesIn: true,
      hasSpeedLimit: true,
      setup: ["Call it in LateUpdate, and keep its velocity from one frame to the next."],
    },
    {
      ...cinemachine,
      name: "Cinemachine",
      parameter: "PositionDamping",
      axes: axesAlong(offset.length() > 0 ? offset : sightOf(camera)),
      turns,
      setup: [
        "It is in Tracker Settings, on Follow or Orbital Follow. Cinemachine 2's Transposer calls it X, Y and Z Damping.",
        `Set Binding Mode to ${heading ? "Lock To Target With World Up" : "World Space"}. Lazy Follow ignores X.`,
      ],
    },
    {
      ...cinemachine,
      name: "Cinemachine Position Composer",
      parameter: "Damping",
      law: { ...cinemachine.law, caveat: "Its X and Y are the screen's, and Z is depth." },
      axes: axesAlong(sightOf(camera)),
      turns,
      setup: [
        "Cinemachine 2's Framing Transposer calls it X, Y and Z Damping.",
        "Turn Dead Zone and Hard Limits off: it damps only between the two.",
      ],
    },
    {
      ...cinemachine,
      name: "Cinemachine Third Person Follow",
      parameter: "Damping",
      law: { ...cinemachine.law, caveat: "Its X is the target's right, Y is up and Z is ahead." },
      axes: WORLD,
      turns: !hasHeadingAxes,
      setup: ["Cinemachine 2's 3rd Person Follow has the same field."],
    },
  ];
}

function unreal(): Feature[] {
  const arm = {
    parameter: "CameraLagSpeed",
    axes: WORLD,
    easesIn: false,
    maxLag: { parameter: "CameraLagMaxDistance", perMetre: 100 },
  };
  const enable = "On the Spring Arm, turn Enable Camera Lag on.";
  return [
    {
      ...arm,
      name: "Spring arm camera lag",
      law: law("Spring arm camera lag, or"),
      setup: [enable, "Turn Use Camera Lag Substepping off."],
    },
    {
      ...arm,
      name: "Spring arm camera lag, with substepping",
      law: {
        ...law("Spring arm camera lag, with"),
        caveat:
          "Substepping is believed to be on by default. Below 60 fps the camera then trails as it does at 60. It has not been checked against the engine.",
      },
      frameRateGap: "The same lag above 60 fps",
      setup: [enable, "Turn Use Camera Lag Substepping on, with a Max Time Step of 1/60 s."],
    },
  ];
}

function godot(camera: Camera): Feature[] {
  const sight = sightOf(camera);
  const isFromAbove = Math.abs(sight.y) > Math.abs(sight.z);
  const camera2d = {
    parameter: "position_smoothing_speed",
    axes: [WORLD[0], WORLD[isFromAbove ? 2 : 1]],
    easesIn: false,
  };
  const enable = "On the Camera2D, turn position_smoothing_enabled on.";
  return [
    {
      ...camera2d,
      name: "Camera2D position smoothing",
      law: { ...law("Camera2D position smoothing"), caveat: undefined },
      setup: [enable, "In Project Settings, leave Physics Interpolation off."],
    },
    {
      name: "Phantom Camera",
      parameter: "follow_damping_value",
      law: law("Phantom"),
      axes: WORLD,
      isPerAxis: true,
      turns: Boolean(camera.heading) && camera.follow.axes === "heading",
      easesIn: true,
      setup: [
        "Set follow_mode to Simple, and turn follow_damping on.",
        ...(isFromAbove && distinctAxes(camera.follow).length > 1
          ? ["On a PhantomCamera2D, give y the value for z."]
          : []),
      ],
    },
    {
      ...camera2d,
      name: "Camera2D position smoothing, with physics interpolation",
      law: law("Camera2D position smoothing, with"),
      frameRateGap: null,
      setup: [enable, "In Project Settings, turn Physics Interpolation on."],
    },
  ];
}

function three(): Feature[] {
  return [
    {
      name: "camera-controls",
      parameter: "smoothTime",
      law: law("camera-controls"),
      axes: WORLD,
      easesIn: true,
      hasSpeedLimit: true,
      setup: ["Call moveTo with enableTransition true, and then update, on each frame."],
    },
  ];
}

/** Programs read an export's settings by position, so a new feature goes last in its list. */
export const FEATURES: Record<Engine, (camera: Camera) => Feature[]> = {
  unity,
  unreal,
  godot,
  three,
};
