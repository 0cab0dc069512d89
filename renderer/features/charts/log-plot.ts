import uPlot from "uplot";
import { ticksOf } from "../../../common/scale";
import { formatLength } from "../../../common/units";
import { theme } from "../../ui/theme.svelte";
import type { SeriesStyle } from "./lane";
import type { PlotSize } from "./lane-plot";
import { baseAxis, chartFont } from "./plot-style";

/** A figure against a distance in metres, with both axes logarithmic. */
export interface LogChartData {
  title: string;
  /** What the horizontal axis is. */
  against: string;
  xs: number[];
  series: (SeriesStyle & { ys: number[] })[];
  /** Values below the first lie along the bottom edge. */
  range: [number, number];
  format: (value: number) => string;
  /** The level that the figure is held to. */
  limit: { value: number; label: string };
}

function drawLimit({ ctx, bbox }: uPlot, y: number, label: string): void {
  const pixel = devicePixelRatio;
  ctx.save();
  ctx.strokeStyle = ctx.fillStyle = theme.color("--text");
  ctx.lineWidth = pixel;
  ctx.setLineDash([2 * pixel, 3 * pixel]);
  ctx.stroke(new Path2D(`M${bbox.left} ${Math.round(y) + 0.5}h${bbox.width}`));
  ctx.font = chartFont(11 * pixel);
  ctx.textAlign = "left";
  ctx.textBaseline = "bottom";
  ctx.fillText(label, bbox.left + 4 * pixel, y - 2 * pixel);
  ctx.restore();
}

export function logPlot(parent: HTMLElement, data: LogChartData, size: PlotSize): uPlot {
  const { xs, series, range, format, limit, against } = data;
  const logAxis = (most: number, label: (value: number) => string): uPlot.Axis => ({
    ...baseAxis(),
    splits: (_, __, low, high) => ticksOf({ range: [low, high], log: true }, most),
    filter: (_, ticks) => ticks,
    values: (_, ticks) => ticks.map(label),
  });
  const options: uPlot.Options = {
    ...size,
    padding: [8, 28, 0, 0],
    cursor: { show: false },
    legend: { show: false },
    scales: {
      x: { time: false, distr: 3, range: () => [xs[0], xs[xs.length - 1]] },
      y: { distr: 3, range: () => range },
    },
    axes: [
      {
        ...logAxis(size.width / 100, formatLength),
        size: 22,
        label: against,
        labelFont: chartFont(),
        labelSize: 18,
      },
      { ...logAxis(size.height / 26, format), size: 72 },
    ],
    series: [
      {},
      ...series.map(({ color, dashed }) => ({
        stroke: theme.color(color),
        width: 1.5,
        dash: dashed ? [5 * devicePixelRatio, 4 * devicePixelRatio] : undefined,
        points: { show: false },
      })),
    ],
    hooks: {
      draw: [(plot) => drawLimit(plot, plot.valToPos(limit.value, "y", true), limit.label)],
    },
  };
  return new uPlot(
    options,
    [xs, ...series.map(({ ys }) => ys.map((y) => Math.max(y, range[0])))],
    parent,
  );
}
