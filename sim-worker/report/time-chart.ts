import { thin } from "../measure/thin";
import { linearAxis } from "./axis";
import { chart, onGrid, type Guide, type Marker, type Style } from "./chart";
import { html, type Markup } from "./html";

/** A line is thinned to the lowest and highest point in each of about this many columns. */
const COLUMNS = 400;

/** More markers would hide the lines. */
const MOST_MARKERS = 24;

/** Room above and below the values, as a share of their span. */
const PADDING = 0.08;

/** A larger value is left out like an infinite one, because the span of two could overflow. */
const LARGEST = 1e300;

export const TARGET: Style = { label: "Target", color: "--series-target", dashed: true };
export const CAMERA: Style = { label: "Camera", color: "--series-camera" };
export const FOLLOWED: Style = { ...CAMERA, label: "Followed point" };

export interface Series extends Style {
  t: Float64Array;
  values: Float64Array;
}

export interface Lane {
  title: string;
  unit: string;
  series: Series[];
  guides?: Guide[];
  markers?: Marker[];
  /** The least span of values shown, so that rounding noise never fills a chart. */
  minSpan?: number;
  isTall?: boolean;
}

function valueRange({ series, guides = [], minSpan = 0.01 }: Lane): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const { values } of [...series, ...guides]) {
    for (const value of values) {
      if (!(Math.abs(value) < LARGEST)) continue;
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
  }
  if (low > high) low = high = 0;
  const reach = Math.max(high - low, minSpan) * (0.5 + PADDING);
  return [(low + high) / 2 - reach, (low + high) / 2 + reach];
}

/** Charts that share a time axis. `subject` says what was run. */
export function timeCharts(subject: string, lanes: Lane[]): Markup {
  const end = Math.max(...lanes.flatMap(({ series }) => series.map(({ t }) => t.at(-1) ?? 0)));
  const x = linearAxis("Time", "s", [0, end], 10);
  const charts = lanes.map((lane) => {
    const range = valueRange(lane);
    const y = linearAxis(lane.title, lane.unit, range, lane.isTall ? 8 : 5);
    // Thinning picks among values as drawn, so the last bit of one cannot change the file.
    const asDrawn = (value: number): number =>
      Math.abs(value) < LARGEST
        ? range[0] + ((range[1] - range[0]) * onGrid(y, value)) / onGrid(y, Infinity)
        : NaN;
    return chart({
      description: `${y.title} against time: ${subject}`,
      x,
      y,
      lines: lane.series.map(({ t, values, ...style }) => ({
        ...style,
        ...thin(t, values.map(asDrawn), [0, end], COLUMNS),
      })),
      guides: lane.guides,
      markers: lane.markers?.filter((marker) => marker.x <= end).slice(0, MOST_MARKERS),
      size: lane.isTall ? "tall" : "lane",
    });
  });
  return html`<div class="lanes">${charts}</div>`;
}

/** Where the drawing of an unstable run stops. */
export function unstableMarker(t: Float64Array): Marker {
  return { x: t.at(-1) ?? 0, label: "Unstable", isFault: true };
}
