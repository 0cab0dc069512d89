import type { z } from "zod";
import { number, section, type Field, type NumberField } from "./field";
import { DAMPING_RATIO, STIFFNESS } from "./follow";

export const AIM: Field = {
  label: "Aim spring",
  help: "Turns the view to the target while the camera trails. Off, the aim is fixed.",
};

export const AIM_DAMPING: NumberField = {
  ...DAMPING_RATIO,
  label: "Aim damping",
  help: "Below 1 the view swings past the target and comes back.",
};

export const AIM_STIFFNESS: NumberField = {
  ...STIFFNESS,
  label: "Aim stiffness",
  help: "How hard the view is turned to the target. Stiffer than the follow spring keeps it centred while the camera trails.",
  initial: 200,
};

export const aimSchema = section({
  dampingRatio: number(AIM_DAMPING),
  stiffness: number(AIM_STIFFNESS),
});

export type Aim = z.output<typeof aimSchema>;
