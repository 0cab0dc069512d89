import { theme } from "../app/theme.svelte";
import { timeline } from "../playback/timeline.svelte";
import type { Lane, SeriesStyle } from "./lane";
import { LanePlot } from "./lane-plot";
import { chartFont } from "./plot-style";

/** Pixels, before the display's own scale. */
const MARGIN = 16;
const HEADER_HEIGHT = 60;
const LABEL_WIDTH = 110;
const SWATCH_WIDTH = 14;
const CHART = { width: 1300, height: 200 };

interface ChartsOnScreen {
  caption?: string;
  lanes: readonly Lane[];
  legend: readonly SeriesStyle[];
}

let onScreen: (() => ChartsOnScreen) | null = null;

/** Makes these the charts that a PNG export draws. Returns a function that withdraws them. */
export function offerForExport(charts: () => ChartsOnScreen): () => void {
  onScreen = charts;
  return () => {
    if (onScreen === charts) onScreen = null;
  };
}

function drawLegend(context: CanvasRenderingContext2D, legend: readonly SeriesStyle[]): void {
  let x = MARGIN;
  for (const { label, color } of legend) {
    context.fillStyle = theme.color(color);
    context.fillRect(x, 43, SWATCH_WIDTH, 2);
    context.fillStyle = theme.color("--muted");
    context.fillText(label, x + SWATCH_WIDTH + 6, 48);
    x += SWATCH_WIDTH + 6 + context.measureText(label).width + MARGIN;
  }
}

/** The charts that are on screen, at one size whatever the window's, under a title and a legend. */
export async function chartsAsPng(title: string): Promise<Blob> {
  const { lanes = [], legend = [], caption } = onScreen?.() ?? {};
  if (lanes.length === 0) throw new Error("There are no traces on screen.");

  const width = MARGIN + LABEL_WIDTH + CHART.width;
  const height = HEADER_HEIGHT + lanes.length * CHART.height + MARGIN;
  const canvas = new OffscreenCanvas(width * devicePixelRatio, height * devicePixelRatio);
  const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = theme.color("--page");
  context.fillRect(0, 0, width, height);
  context.font = `600 ${chartFont(15)}`;
  context.fillStyle = theme.color("--text");
  context.fillText(caption ? `${title}, ${caption}` : title, MARGIN, 28, width - 2 * MARGIN);
  context.font = chartFont(12);
  drawLegend(context, legend);

  for (const [index, lane] of lanes.entries()) {
    const y = HEADER_HEIGHT + index * CHART.height;
    context.fillStyle = theme.color("--line");
    context.fillRect(MARGIN, y, width - 2 * MARGIN, 1);
    context.fillStyle = theme.color("--text");
    context.fillText(lane.title, MARGIN, y + 18);
    context.fillStyle = theme.color("--muted");
    context.fillText(lane.unit, MARGIN, y + 34);
    const plot = new LanePlot(document.createElement("div"), lane, index === lanes.length - 1);
    plot.draw(lane, timeline.view, CHART);
    // uPlot finishes its first drawing in a microtask.
    await Promise.resolve();
    context.drawImage(plot.canvas, MARGIN + LABEL_WIDTH, y, CHART.width, CHART.height);
    plot.destroy();
  }
  return canvas.convertToBlob({ type: "image/png" });
}
