import type { z } from "zod";
import { AVOID, avoidSchema } from "./avoid";
import { easeTime, number, section, stage, type Field, type NumberField } from "./field";

export const COLLISION: Field = {
  label: "Collision",
  help: "Pulls the camera in towards the pivot when something comes between them.",
};

export const COLLISION_RADIUS: NumberField = {
  label: "Radius",
  help: "The size of the sphere around the camera that must stay clear of obstacles. Make it cover the near plane.",
  unit: "m",
  min: 0,
  max: 1000,
  initial: 0.3,
  slider: { min: 0, max: 1.5, scale: "linear" },
};

export const CONTACT_MARGIN: NumberField = {
  ...COLLISION_RADIUS,
  label: "Contact margin",
  help: "How far short of a contact the camera comes to rest, so that a rough wall does not rattle it.",
  initial: 0.1,
};

export const PULL_IN_TIME = easeTime(
  "Pull-in time",
  "The camera watches this far ahead for what will block it, and takes this long to move in. Once blocked, it moves in at once.",
  0.25,
);

export const EASE_OUT_TIME = easeTime(
  "Ease-out time",
  "How long the camera takes to move back out once the way is clear.",
  1.2,
);

export const collisionSchema = section({
  radius: number(COLLISION_RADIUS),
  margin: number(CONTACT_MARGIN),
  pullInTime: number(PULL_IN_TIME),
  easeOutTime: number(EASE_OUT_TIME),
  avoid: stage(AVOID, avoidSchema),
});

export type Collision = z.output<typeof collisionSchema>;
