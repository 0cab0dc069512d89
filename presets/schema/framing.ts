import { section, vectorOrZero } from "./field";

export const OFFSET = {
  label: "Offset",
  help: "From the followed point to the camera. Y is up, and +Z is behind.",
  unit: "m",
};

export const AIM_OFFSET = {
  label: "Aim offset",
  help: "From the followed point to the spot that the camera looks at.",
  unit: "m",
};

export const framingSchema = section({
  offset: vectorOrZero(OFFSET),
  aimOffset: vectorOrZero(AIM_OFFSET),
});
