import { z } from "zod";
import { clamp } from "../../common/scale";

/** In device-independent pixels, as are all sizes here. */
type Rectangle = Record<"x" | "y" | "width" | "height", number>;

const SIZE = z.int().positive();
const STATE = z.object({
  x: z.int(),
  y: z.int(),
  width: SIZE,
  height: SIZE,
  maximized: z.boolean(),
});

export type WindowState = z.infer<typeof STATE>;

export interface Placement extends Partial<Rectangle> {
  maximized: boolean;
  /** Whether the size leaves out the title bar, menu bar and borders. */
  useContentSize: boolean;
}

/** The smallest page on which nothing of the workbench is clipped. */
const FULL_LAYOUT = { width: 1280, height: 720 };
const ROOMY_LAYOUT = { width: 1440, height: 900 };

/** Room for the title bar, menu bar and borders on any system. */
const FRAME = { width: 16, height: 64 };

/**
 * Where to open the window: as the `json` of its state has it, but wholly on a display that is still there.
 * @param workAreas of all displays, the primary one first
 */
export function placeWindow(json: unknown, workAreas: readonly Rectangle[]): Placement {
  const stored = STATE.safeParse(json).data;
  if (!stored) return firstPlacement(workAreas[0]);

  const area = workAreas.reduce((best, next) =>
    overlap(stored, next) > overlap(stored, best) ? next : best,
  );
  const width = Math.min(stored.width, area.width);
  const height = Math.min(stored.height, area.height);
  return {
    x: clamp(stored.x, area.x, area.x + area.width - width),
    y: clamp(stored.y, area.y, area.y + area.height - height),
    width,
    height,
    maximized: stored.maximized,
    useContentSize: false,
  };
}

/** It has no position, so the system centres it. */
function firstPlacement(area: Rectangle): Placement {
  const room = { width: area.width - FRAME.width, height: area.height - FRAME.height };
  return {
    width: clamp(room.width, FULL_LAYOUT.width, ROOMY_LAYOUT.width),
    height: clamp(room.height, FULL_LAYOUT.height, ROOMY_LAYOUT.height),
    maximized: room.width < FULL_LAYOUT.width || room.height < FULL_LAYOUT.height,
    useContentSize: true,
  };
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}
