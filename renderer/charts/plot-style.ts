import type uPlot from "uplot";
import { formatNumber } from "../../sim-worker/units";
import { theme } from "../app/theme.svelte";
import type { SeriesStyle } from "./lane";

export function chartFont(pixels = 11): string {
  return `${pixels}px "Inter Variable", system-ui, sans-serif`;
}

/** Short, but with enough digits to tell neighbouring ticks apart. */
export function tickLabel(value: number, step: number): string {
  const size = Math.abs(value);
  if (size < step * 1e-6) return "0";
  const digits = Math.max(1, Math.floor(Math.log10(size)) - Math.floor(Math.log10(step)) + 2);
  if (size >= 1e9 || size < 1e-3)
    return value.toExponential(Math.min(1, digits - 1)).replace("+", "");
  const [divisor, suffix] = size >= 1e6 ? [1e6, "M"] : size >= 1e4 ? [1e3, "k"] : [1, ""];
  return formatNumber(value / divisor, Math.min(15, digits)) + suffix;
}

/** One character in a disc. `pixel` is the size of a CSS pixel on this canvas. */
export function drawBadge(
  context: CanvasRenderingContext2D,
  x: number,
  y: number,
  { label, color }: SeriesStyle,
  pixel = 1,
): void {
  context.save();
  context.fillStyle = theme.color(color);
  context.beginPath();
  context.arc(x, y, 7.5 * pixel, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = theme.color("--page");
  context.font = `700 ${chartFont(11 * pixel)}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(label, x, y + 0.5 * pixel);
  context.restore();
}

export function baseAxis(): uPlot.Axis {
  return {
    font: chartFont(),
    stroke: () => theme.color("--muted"),
    grid: { stroke: () => theme.color("--grid"), width: 1 },
    ticks: { show: false },
    gap: 4,
  };
}
