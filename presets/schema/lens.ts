import { number, section, type NumberField } from "./field";

export const FIELD_OF_VIEW: NumberField = {
  label: "Field of view",
  help: "The vertical angle, as in Unity, Godot and three.js. A narrow lens magnifies lag and shake.",
  unit: "°",
  min: 1,
  max: 179,
  initial: 60,
  slider: { min: 15, max: 120, scale: "linear" },
};

export const lensSchema = section({ fov: number(FIELD_OF_VIEW) });
