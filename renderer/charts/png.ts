import { theme } from "../app/theme.svelte";
import type { Lane, SeriesStyle } from "./lane";
import { chartFont } from "./plot-style";

/** Pixels, before the display's own scale. */
const MARGIN = 16;
const HEADER_HEIGHT = 60;
const LABEL_WIDTH = 110;
const SWATCH_WIDTH = 14;

interface ChartsOnScreen {
  root: HTMLElement;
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

/** The charts as they are on screen, under a title and a legend. */
export async function chartsAsPng(title: string): Promise<Blob> {
  const { root, lanes = [], legend = [] } = onScreen?.() ?? {};
  const charts = [...(root?.querySelectorAll<HTMLCanvasElement>("[data-lane] canvas") ?? [])];
  if (charts.length === 0) throw new Error("There are no traces on screen.");

  const width = MARGIN + LABEL_WIDTH + charts[0].clientWidth;
  const height = charts.reduce((sum, chart) => sum + chart.clientHeight, HEADER_HEIGHT + MARGIN);
  const canvas = new OffscreenCanvas(width * devicePixelRatio, height * devicePixelRatio);
  const context = canvas.getContext("2d") as unknown as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = theme.color("--page");
  context.fillRect(0, 0, width, height);
  context.font = `600 ${chartFont(15)}`;
  context.fillStyle = theme.color("--text");
  context.fillText(title, MARGIN, 28, width - 2 * MARGIN);
  context.font = chartFont(12);
  drawLegend(context, legend);

  let y = HEADER_HEIGHT;
  charts.forEach((chart, index) => {
    context.fillStyle = theme.color("--line");
    context.fillRect(MARGIN, y, width - 2 * MARGIN, 1);
    context.fillStyle = theme.color("--text");
    context.fillText(lanes[index].title, MARGIN, y + 18);
    context.fillStyle = theme.color("--muted");
    context.fillText(lanes[index].unit, MARGIN, y + 34);
    context.drawImage(chart, MARGIN + LABEL_WIDTH, y, chart.clientWidth, chart.clientHeight);
    y += chart.clientHeight;
  });
  return canvas.convertToBlob({ type: "image/png" });
}
