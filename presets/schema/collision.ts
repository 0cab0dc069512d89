import { kind, number, section, vector, type NumberField } from "./field";

export const COLLISION_RADIUS: NumberField = {
  label: "Radius",
  help: "The size of the sphere around the camera that must stay clear of obstacles.",
  unit: "m",
  min: 0,
  max: 1000,
  initial: 0.3,
};

export const collisionSchema = section({ radius: number(COLLISION_RADIUS) });

export const obstacleSchema = section({
  kind: kind("box"),
  center: vector({ label: "Centre", help: "The middle of the box.", unit: "m" }),
  size: vector({ label: "Size", help: "Its whole length along each axis.", unit: "m" }).refine(
    (size) => size.every((length) => length > 0),
    { error: "must be above 0 on every axis" },
  ),
});
