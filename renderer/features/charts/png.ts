import { theme } from "../../ui/theme.svelte";
import { timeline } from "../../state/timeline.svelte";
import type { Lane, SeriesStyle } from "./lane";
import { LanePlot } from "./lane-plot";
import { sheetOnScreen, type Sheet } from "./on-screen";
import { chartFont } from "./plot-style";

/** Pixels, before the display's own scale. */
const MARGIN = 16;
const HEADER_HEIGHT = 60;
const LABEL_WIDTH = 110;
const SWATCH_WIDTH = 14;
const LANE_HEIGHT = 200;
export const SHEET_CHART_WIDTH = 1300;

export function lanesAsSheet(
  lanes: readonly Lane[],
  legend: readonly SeriesStyle[],
  caption?: string,
): Sheet {
  const charts = lanes.map((lane, index) => ({
    ...lane,
    against: "t",
    height: LANE_HEIGHT,
    draw() {
      const plot = new LanePlot(document.createElement("div"), lane, index === lanes.length - 1);
      plot.draw(lane, timeline.view, { width: SHEET_CHART_WIDTH, height: LANE_HEIGHT });
      return plot;
    },
  }));
  return { caption, legend, charts };
}

function drawLegend(
  context: OffscreenCanvasRenderingContext2D,
  legend: readonly SeriesStyle[],
): void {
  let x = MARGIN;
  for (const { label, color } of legend) {
    context.fillStyle = theme.color(color);
    context.fillRect(x, 43, SWATCH_WIDTH, 2);
    context.fillStyle = theme.color("--muted");
    context.fillText(label, x + SWATCH_WIDTH + 6, 48);
    x += SWATCH_WIDTH + 6 + context.measureText(label).width + MARGIN;
  }
}

/** The charts that are on screen, under a title and a legend. */
export async function chartsAsPng(title: string): Promise<Blob> {
  const { charts, legend, caption } = sheetOnScreen();
  const width = MARGIN + LABEL_WIDTH + SHEET_CHART_WIDTH;
  const height = charts.reduce((sum, chart) => sum + chart.height, HEADER_HEIGHT + MARGIN);
  const canvas = new OffscreenCanvas(width * devicePixelRatio, height * devicePixelRatio);
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The picture is too large to draw.");

  context.scale(devicePixelRatio, devicePixelRatio);
  context.fillStyle = theme.color("--page");
  context.fillRect(0, 0, width, height);
  context.font = `600 ${chartFont(15)}`;
  context.fillStyle = theme.color("--text");
  context.fillText(caption ? `${title}, ${caption}` : title, MARGIN, 28, width - 2 * MARGIN);
  context.font = chartFont(12);
  drawLegend(context, legend);

  let y = HEADER_HEIGHT;
  for (const chart of charts) {
    context.fillStyle = theme.color("--line");
    context.fillRect(MARGIN, y, width - 2 * MARGIN, 1);
    context.fillStyle = theme.color("--text");
    context.fillText(chart.title, MARGIN, y + 18);
    context.fillStyle = theme.color("--muted");
    context.fillText(chart.unit, MARGIN, y + 34);
    const plot = chart.draw();
    // uPlot finishes its first drawing in a microtask.
    await Promise.resolve();
    context.drawImage(plot.canvas, MARGIN + LABEL_WIDTH, y, SHEET_CHART_WIDTH, chart.height);
    plot.destroy();
    y += chart.height;
  }
  return canvas.convertToBlob({ type: "image/png" });
}
