import type { z } from "zod";
import { aimSchema } from "./aim";
import { collisionSchema } from "./collision";
import { section } from "./field";
import { followSchema } from "./follow";
import { framingSchema } from "./framing";
import { headingSchema } from "./heading";
import { lensSchema } from "./lens";
import { orbitSchema } from "./orbit";
import { timestepSchema } from "./timestep";

/** One camera's settings, as against a file's name, goals, scenarios and rail. */
export const cameraSchema = section({
  timestep: timestepSchema.prefault({}),
  follow: followSchema.prefault({}),
  heading: headingSchema.optional(),
  orbit: orbitSchema.optional(),
  framing: framingSchema.prefault({}),
  collision: collisionSchema.optional(),
  aim: aimSchema.optional(),
  lens: lensSchema.prefault({}),
});

export type Camera = z.output<typeof cameraSchema>;

export const CAMERA_SECTIONS = cameraSchema.keyof().options;
