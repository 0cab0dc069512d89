import { LabelRow } from "../../common/tick-labels";
import type { Axis } from "./axis";
import { html, type Markup } from "./html";

/** Paths are in whole units of a square this wide, which is stretched to fill the chart. */
const GRID = 2000;

/** The share of a chart's width that one character of a label takes, on paper. */
const CHARACTER_WIDTH = 0.011;

export interface Style {
  label: string;
  /** A colour of tokens.css that report.css has a rule for. */
  color: `--${string}`;
  dashed?: boolean;
}

/** In the axes' own units. `null` is a gap. */
export interface Line extends Style {
  xs: ArrayLike<number>;
  ys: ArrayLike<number | null>;
}

/** Levels that a line is judged against. */
export interface Guide {
  label: string;
  values: number[];
}

/** Something that happens at one place on the horizontal axis. */
export interface Marker {
  x: number;
  label: string;
  isFault?: boolean;
}

export interface Dot extends Marker {
  y: number;
}

export interface Chart {
  /** What it shows, for a reader who cannot see it. */
  description: string;
  x: Axis;
  y: Axis;
  lines: Line[];
  guides?: Guide[];
  markers?: Marker[];
  dots?: Dot[];
  /** A map is 3 wide by 2 high. The others have a fixed height. */
  size: "lane" | "tall" | "map";
}

function percent(share: number): string {
  return `${Number((100 * share).toFixed(2))}%`;
}

export function onGrid(axis: Axis, value: number): number {
  return Math.round(GRID * Math.min(1, Math.max(0, axis.share(value))));
}

/** In moves from point to point, which are shorter to write. A level stretch is one move. */
function pathData({ x, y }: Chart, { xs, ys }: Line): string {
  const strokes: [number, number][][] = [];
  let pen: [number, number] | null = null;
  for (let at = 0; at < xs.length; at++) {
    const value = ys[at] ?? NaN;
    const from: [number, number] | null = pen;
    pen = Number.isFinite(value) ? [onGrid(x, xs[at]), GRID - onGrid(y, value)] : null;
    if (!pen) continue;
    if (!from) {
      strokes.push([pen]);
      continue;
    }
    const moves = strokes[strokes.length - 1];
    const last = moves[moves.length - 1];
    const [across, down] = [pen[0] - from[0], pen[1] - from[1]];
    const staysLevel = moves.length > 1 && last[1] === 0 && down === 0 && last[0] * across >= 0;
    if (staysLevel) last[0] += across;
    else moves.push([across, down]);
  }
  return strokes
    .flatMap(([start, ...moves]) => (moves.length > 0 ? `M${start}l${moves.join(" ")}` : []))
    .join("");
}

function classOf({ color, dashed }: Style): string {
  return `${color.slice(2)}${dashed ? " dashed" : ""}`;
}

function legend({ lines, guides = [] }: Chart): Markup[] {
  const entries = [
    ...lines.map((line) => [classOf(line), line.label]),
    ...guides.map(({ label }) => ["guide", label]),
  ];
  return entries.map(
    ([style, label]) =>
      html`<span class="key"
        ><svg aria-hidden="true"><path class="${style}" d="M0,5h20" /></svg>${label}</span
      >`,
  );
}

function level(y: Axis, value: number, style: string): Markup {
  const at = percent(1 - y.share(value));
  return html`<line class="${style}" x2="100%" y1="${at}" y2="${at}" />`;
}

function upright(x: Axis, value: number, style: string): Markup {
  const at = percent(x.share(value));
  return html`<line class="${style}" x1="${at}" x2="${at}" y2="100%" />`;
}

function axes({ x, y }: Chart): Markup[] {
  return [
    ...x.ticks.map(
      ({ value, label }) =>
        html`${upright(x, value, "grid")}
          <text class="x" x="${percent(x.share(value))}" y="100%" dy="16">${label}</text>`,
    ),
    ...y.ticks.map(
      ({ value, label }) =>
        html`${level(y, value, "grid")}
          <text class="y" x="-8" y="${percent(1 - y.share(value))}" dy="4">${label}</text>`,
    ),
  ];
}

/** A marker whose label would run into an earlier one has only its line. */
function markerLines({ x, markers = [] }: Chart): Markup[] {
  const row = new LabelRow();
  return markers.map(({ x: value, label, isFault }) => {
    const [at, width] = [x.share(value), (label.length + 1) * CHARACTER_WIDTH];
    const from = Math.min(1 - width, Math.max(0, at - width / 2));
    return html`<g class="marker${isFault && " fault"}">
      ${upright(x, value, "guide")}
      ${
        row.claim(from, from + width) &&
        html`<text class="x" x="${percent(from + width / 2)}" y="-5">${label}</text>`
      }
    </g>`;
  });
}

function dotMarks({ x, y, dots = [] }: Chart): Markup[] {
  return dots.map(({ label, isFault, ...dot }) => {
    const [across, down] = [percent(x.share(dot.x)), percent(1 - y.share(dot.y))];
    return html`<g class="dot${isFault && " fault"}">
      <circle cx="${across}" cy="${down}" r="${isFault ? 6 : 3}" />
      <text x="${across}" y="${down}" dx="8" dy="-7">${label}</text>
    </g>`;
  });
}

/** Only the lines are stretched, so the text keeps its size at any width and on paper. */
export function chart(spec: Chart): Markup {
  const { description, x, y, lines, guides = [], markers = [], size } = spec;
  return html`<figure class="${size}${markers.length > 0 && " marked"}">
    <figcaption><b>${y.title}</b>${legend(spec)}</figcaption>
    <div class="plot">
      <svg role="img" aria-label="${description}">
        ${axes(spec)} ${guides.map(({ values }) => values.map((value) => level(y, value, "guide")))}
        <rect width="100%" height="100%" />
        <svg viewBox="0 0 ${GRID} ${GRID}" preserveAspectRatio="none">
          ${lines.map((line) => html`<path class="${classOf(line)}" d="${pathData(spec, line)}" />`)}
        </svg>
        ${markerLines(spec)} ${dotMarks(spec)}
      </svg>
    </div>
    <p class="x-title">${x.title}</p>
  </figure>`;
}
