import type uPlot from "uplot";
import { theme } from "../../ui/theme.svelte";
import type { SeriesStyle } from "./lane";

export function chartFont(pixels = 11): string {
  return `${pixels}px "Inter Variable", system-ui, sans-serif`;
}

const RAMP = ["--ramp-low", "--ramp-middle", "--ramp-high"] as const;

/** Gives the red, green and blue at a share from 0 to 1 along the theme's ramp, as CSS blends it. */
export function colorRamp(): (share: number) => number[] {
  const stops = RAMP.map((token) =>
    [1, 3, 5].map((at) => parseInt(theme.color(token).slice(at, at + 2), 16)),
  );
  return (share) => {
    const [from, to] = share < 0.5 ? stops : stops.slice(1);
    const along = share < 0.5 ? 2 * share : 2 * share - 1;
    return from.map((value, channel) => value + (to[channel] - value) * along);
  };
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
  context.font = `700 ${chartFont(10 * pixel)}`;
  const [width, height] = [context.measureText(label).width + 10 * pixel, 15 * pixel];
  context.fillStyle = theme.color(color);
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
  context.fill();
  context.fillStyle = theme.color("--page");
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
