import type { z } from "zod";
import {
  choice,
  choiceField,
  kind,
  oneOfKinds,
  requiredNumber,
  section,
  vector,
  type NumberField,
} from "./field";
import { CORNERS, CORNERS_IN_ORDER } from "./framing";
import { TIME } from "./target";

export const EVENT_KIND = choiceField({
  label: "Event",
  help: "Something that the game tells the camera.",
  options: {
    teleport: "Teleport",
    cut: "Cut",
    "origin-shift": "Origin shift",
    "time-scale": "Time scale",
    bounds: "Move bounds",
  },
  initial: "teleport",
});

export const CUT_VELOCITY = choiceField({
  label: "Velocity",
  help: "In a cut the camera jumps with the target and keeps its framing. Keeping its velocity makes a portal seamless.",
  options: { keep: "Keep velocity", reset: "Reset velocity" },
  initial: "keep",
});

export const ORIGIN_MOVE = {
  label: "By",
  help: "How far the world's origin moves. Nothing that can be seen changes.",
  unit: "m",
};

export const TIME_SCALE: NumberField = {
  label: "Scale",
  help: "Seconds of game time in a real second from then on, for target and camera alike. 0 pauses.",
  unit: "×",
  min: 0,
  max: 100,
  initial: 1,
};

const t = requiredNumber({ ...TIME, help: "Real seconds from the start of the scenario." });

export const eventSchema = oneOfKinds([
  section({ t, kind: kind("teleport") }),
  section({ t, kind: kind("cut"), velocity: choice(CUT_VELOCITY) }),
  section({ t, kind: kind("origin-shift"), by: vector(ORIGIN_MOVE) }),
  section({ t, kind: kind("time-scale"), scale: requiredNumber(TIME_SCALE) }),
  section({ t, kind: kind("bounds"), ...CORNERS }).refine(...CORNERS_IN_ORDER),
]);

export type ScenarioEvent = z.output<typeof eventSchema>;
