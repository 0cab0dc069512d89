import { subjectOf } from "../../presets/cameras";
import { LIBRARY } from "../../presets/library";
import { createPreset } from "../../presets/schema/preset";
import { block, GROUND } from "../../presets/scenarios/stages";
import { pictureOf } from "../../sim-worker/measure/picture/picture";
import { runScenario } from "../../sim-worker/scenario/run";
import { mustAgree, report, timeTasks } from "./measure";

/** A minute of laps, 20 m from the middle of a yard. */
const LAPS = { duration: 60, target: { kind: "circle", radius: 20, speed: 6 } };

/** The yard's walls are 3 m outside the lap, and eight pillars stand 3 m inside it. */
const YARD = [
  GROUND,
  ...[-23, 23].flatMap((side) => [
    block([side, 0, 0], [0.5, 4, 46]),
    block([0, 0, side], [46, 4, 0.5]),
  ]),
  ...Array.from({ length: 8 }, (_, at) =>
    block([17 * Math.cos((at * Math.PI) / 4), 0, 17 * Math.sin((at * Math.PI) / 4)], [1, 5, 1]),
  ),
];

/** The least that has a picture, and so the hardest to stay near: one spring, and no collision. */
const PLAIN = { name: "One spring", framing: { offset: [0, 2.6, 5.5], aimOffset: [0, 1.3, 0] } };

export function picture() {
  const cameras = [LIBRARY.find(({ name }) => name === "Third person"), PLAIN];
  for (const [where, obstacles] of Object.entries({
    "in the open": undefined,
    "with walls": YARD,
  })) {
    for (const camera of cameras) {
      const preset = createPreset({ ...camera, scenarios: [{ ...LAPS, obstacles }] });
      const without = () => runScenario(subjectOf(preset), preset.scenarios[0]);
      const withFigures = () => pictureOf(without(), preset);
      mustAgree("The picture", withFigures().faults.length, 60 * LAPS.duration + 1, 0);
      const time = timeTasks({ without, withFigures }, { time: 40 });
      report(
        `A run with the picture's figures ÷ one without: ${camera.name}, ${where}`,
        time.withFigures / time.without,
        { atMost: 1.5 },
        `${time.withFigures.toFixed(2)} against ${time.without.toFixed(2)} ms`,
      );
    }
  }
}
