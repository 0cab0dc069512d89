import { choiceField } from "./field";

/** The units and axes of a file that is imported. */
export const SOURCE_SPACE = {
  lengthUnit: choiceField({
    label: "Length unit",
    help: "What the positions count.",
    options: {
      m: "Metres",
      cm: "Centimetres",
      mm: "Millimetres",
      km: "Kilometres",
      ft: "Feet",
      in: "Inches",
      px: "Pixels, 100 a metre",
    },
    initial: "m",
  }),
  up: choiceField({
    label: "Up axis",
    help: "The file's axis that points at the sky.",
    options: { y: "+Y", z: "+Z", "-y": "−Y (Y is down)", "-z": "−Z (Z is down)" },
    initial: "y",
  }),
  handedness: choiceField({
    label: "Handedness",
    help: "The wrong one mirrors everything, so that left turns become right turns.",
    options: { right: "Right-handed", left: "Left-handed" },
    initial: "right",
  }),
};
