import type { Trace } from "../../../sim-worker/scenario/trace";
import { theme, type ColorToken } from "../../ui/theme.svelte";
import { RIGHT_MARGIN, Y_AXIS_WIDTH } from "../../features/charts/lane";
import { chartFont } from "../../features/charts/plot-style";
import { frameAt, type Span } from "../../state/timeline.svelte";

export const ROW_HEIGHT = 13;

/** Pixels that a frame needs before its count of steps is written in it. */
const ROOM_FOR_A_DIGIT = 9;

/** A row of frames, or of ticks at the given times. */
export type StripRow = { label: string; color: ColorToken } & (
  { frames: Trace } | { ticks: (span: Span) => ArrayLike<number> }
);

function drawFrames(
  context: CanvasRenderingContext2D,
  { t, steps }: Trace,
  [from, to]: Span,
  xAt: (time: number) => number,
): void {
  const ink = context.fillStyle;
  context.textAlign = "center";
  for (let frame = frameAt(t, from) + 1; frame < t.length && t[frame - 1] < to; frame++) {
    const left = xAt(Math.max(from, t[frame - 1]));
    const width = xAt(Math.min(to, t[frame])) - left;
    // A frame of no length is a full-height line; one in which no step ran is faint.
    context.fillStyle = width === 0 ? theme.color("--text") : ink;
    context.globalAlpha = width === 0 ? 1 : steps[frame] === 0 ? 0.16 : 0.5;
    if (width === 0) context.fillRect(left - 1, 0, 2, ROW_HEIGHT);
    else context.fillRect(left + 0.5, 1, Math.max(0.5, width - 1), ROW_HEIGHT - 2);
    context.globalAlpha = 1;
    context.fillStyle = theme.color("--text");
    if (width >= ROOM_FOR_A_DIGIT && steps[frame] > 0) {
      context.fillText(String(steps[frame]), left + width / 2, ROW_HEIGHT / 2 + 0.5);
    }
  }
}

export function drawStrip(
  context: CanvasRenderingContext2D,
  width: number,
  rows: StripRow[],
  span: Span,
): void {
  const room = width - Y_AXIS_WIDTH - RIGHT_MARGIN;
  const xAt = (time: number): number =>
    Y_AXIS_WIDTH + ((time - span[0]) / (span[1] - span[0])) * room;
  context.font = chartFont(10);
  context.textBaseline = "middle";

  for (const row of rows) {
    context.textAlign = "right";
    context.fillStyle = theme.color("--muted");
    context.fillText(row.label, Y_AXIS_WIDTH - 4, ROW_HEIGHT / 2 + 0.5, Y_AXIS_WIDTH - 4);
    context.fillStyle = theme.color(row.color);
    if ("frames" in row) drawFrames(context, row.frames, span, xAt);
    else {
      for (const time of Array.from(row.ticks(span))) {
        if (time >= span[0] && time <= span[1])
          context.fillRect(xAt(time) - 1, 2, 2, ROW_HEIGHT - 4);
      }
    }
    context.translate(0, ROW_HEIGHT);
  }
}
