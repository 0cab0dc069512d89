import type { z } from "zod";
import {
  choice,
  choiceField,
  flag,
  list,
  number,
  section,
  vector,
  type Field,
  type NumberField,
} from "./field";

export const RAIL_KIND = choiceField({
  label: "Kind",
  help: "How the path runs through its points.",
  options: { polyline: "Polyline", "catmull-rom": "Catmull-Rom", bezier: "Bézier", c2: "C2" },
  initial: "catmull-rom",
});

export const RAIL_ALPHA: NumberField = {
  label: "Alpha",
  help: "Knot spacing: 0 is uniform, 0.5 centripetal, which never loops within a segment, and 1 chordal.",
  unit: "",
  min: 0,
  max: 1,
  initial: 0.5,
};

export const RAIL_CLOSED: Field = {
  label: "Closed",
  help: "Joins the last point back to the first.",
};

export const RAIL_TIMING = choiceField({
  label: "Timing",
  help: "By distance the speed is constant. By parameter each segment takes the same time, whatever its length.",
  options: { distance: "By distance", parameter: "By parameter" },
  initial: "distance",
});

const pointSchema = section({
  position: vector({ label: "Position", help: "A point that the rail runs through.", unit: "m" }),
  in: vector({ label: "In handle", help: "Bézier only: from the point.", unit: "m" }).optional(),
  out: vector({ label: "Out handle", help: "Bézier only: from the point.", unit: "m" }).optional(),
});

export const railSchema = section({
  kind: choice(RAIL_KIND),
  alpha: number(RAIL_ALPHA),
  closed: flag(RAIL_CLOSED, false),
  timing: choice(RAIL_TIMING),
  points: list(pointSchema).min(2, { error: "must hold at least two points" }),
});

export type Rail = z.output<typeof railSchema>;
