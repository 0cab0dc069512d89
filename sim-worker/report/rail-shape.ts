import type { Rail } from "../../presets/schema/rail";
import type { RailDrawing } from "../studies/rails/drawing";
import { linearAxis, reversed, type Axis } from "./axis";
import { chart, type Dot } from "./chart";
import { html, type Markup } from "./html";
import { CAMERA } from "./time-chart";

const MOST_SAMPLES = 3000;

/** On a rail with more points than this, only the flagged ones are marked, up to this many. */
const MOST_DOTS = 24;

/** A map's width over its height, as report.css has it. */
const ASPECT = 3 / 2;

/** Its size over that of the rail, and its least height in metres. */
const ROOM = 1.25;
const LEAST_HEIGHT = 0.01;

/** The rail from above and from its longer side, each with one scale for both axes. */
export function railShape(rail: Rail, { points }: RailDrawing, flagged: Set<number>): Markup {
  const stride = Math.ceil(points[0].length / MOST_SAMPLES);
  const columns = points.map((all) =>
    all.filter((_, at) => at % stride === 0 || at === all.length - 1),
  );
  const extents = columns.map((column) => {
    const [low, high] = [Math.min(...column), Math.max(...column)];
    return { middle: (low + high) / 2, size: high - low };
  });
  const marked = rail.points.length > MOST_DOTS ? [0, ...flagged] : rail.points.keys();
  const dotted = [...new Set(marked)].slice(0, MOST_DOTS);

  const view = (name: string, across: number, up: number): Markup => {
    const height = ROOM * Math.max(extents[across].size / ASPECT, extents[up].size, LEAST_HEIGHT);
    const axis = (index: number, title: string, span: number, ticks: number): Axis => {
      const { middle } = extents[index];
      return linearAxis(title, "m", [middle - span / 2, middle + span / 2], ticks);
    };
    const y = axis(up, `${name}: ${"XYZ"[up]}`, height, 6);
    const dots = dotted.map((point): Dot => {
      const { position } = rail.points[point];
      return {
        x: position[across],
        y: position[up],
        label: `${point}`,
        isFault: flagged.has(point),
      };
    });
    return chart({
      description: `The rail ${name.toLowerCase()}, with its points numbered`,
      x: axis(across, "XYZ"[across], ASPECT * height, 8),
      // From above, +Z is towards the reader.
      y: up === 2 ? reversed(y) : y,
      lines: [{ ...CAMERA, label: "Rail", xs: columns[across], ys: columns[up] }],
      dots,
      size: "map",
    });
  };
  const longer = extents[0].size >= extents[2].size ? 0 : 2;
  return html`<div class="pair">
    ${view("From above", 0, 2)} ${view("From the side", longer, 1)}
  </div>`;
}
