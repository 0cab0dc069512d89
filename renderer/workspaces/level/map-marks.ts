/** The pops and the worst spots over the level, and what a click among them means. */
import { Box3 } from "three";
import type { Triple } from "../../../presets/schema/field";
import type { Audit } from "../../../sim-worker/studies/audit/result";
import type { Spot } from "../../../sim-worker/studies/audit/spots";
import type { AuditFault } from "../../../sim-worker/studies/audit/words";
import type { EditorCamera, Pixel } from "../../features/level/editor-camera";
import { theme } from "../../ui/theme.svelte";
import { faultAt } from "./floor-paint";

/** Pixels from the middle of a mark to its edge. */
const SPOT = 9;
const CROSS = 2.5;

/** Pixels. Only the largest pop in each such square is marked, so that the paint still shows. */
const POP_CELL = 28;

export interface MapView {
  audit: Audit;
  camera: EditorCamera;
  /** The one fault that is shown, if not all. */
  alone: AuditFault | null;
  ceiling: number;
}

function popMarks({ audit, camera, alone, ceiling }: MapView): (Pixel & { place: number })[] {
  if ((alone ?? "pop") !== "pop") return [];
  const { outcomes } = audit;
  const largest = new Map<string, Pixel & { place: number }>();
  const cell = alone ? 3 * CROSS : POP_CELL;
  for (const [place, { pops, poppedAt, largestPop }] of outcomes.entries()) {
    if (pops === 0 || poppedAt[1] > ceiling) continue;
    const { x, y } = camera.project(...poppedAt);
    const key = `${Math.floor(x / cell)} ${Math.floor(y / cell)}`;
    const rival = largest.get(key);
    if (!rival || outcomes[rival.place].largestPop < largestPop) largest.set(key, { x, y, place });
  }
  return [...largest.values()];
}

function spotMarks({ audit, camera, alone, ceiling }: MapView): (Pixel & { index: number })[] {
  return audit.worst.flatMap(({ fault, position }, index) =>
    fault === (alone ?? fault) && position[1] <= ceiling
      ? { ...camera.project(...position), index }
      : [],
  );
}

export function paintMarks(
  context: CanvasRenderingContext2D,
  view: MapView,
  shown: Spot | null,
): void {
  const [ink, paper] = [theme.color("--text"), theme.color("--page")];
  const stroke = (color: string, width: number): void => {
    Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
  };
  const circle = ({ x, y }: Pixel, radius: number): void => {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
  };
  context.beginPath();
  for (const { x, y } of popMarks(view)) {
    for (const lean of [CROSS, -CROSS]) {
      context.moveTo(x - lean, y - CROSS);
      context.lineTo(x + lean, y + CROSS);
    }
  }
  stroke(paper, 2.5);
  stroke(ink, 1);

  context.font = `600 11px ${theme.color("--font")}`;
  context.textAlign = "center";
  for (const mark of spotMarks(view).reverse()) {
    circle(mark, SPOT);
    context.fillStyle = ink;
    context.fill();
    stroke(paper, 1);
    context.fillStyle = paper;
    context.fillText(String(mark.index + 1), mark.x, mark.y + 4);
  }
  if (!shown) return;
  circle(view.camera.project(...shown.position), SPOT + 3);
  stroke(theme.color("--accent"), 3);
}

/** The middle of a square of floor. */
function squareAt({ floor, isSideOn, start }: Audit, at: number): Triple {
  const { column, row, height, step } = floor;
  return [(column[at] + 0.5) * step, height[at], isSideOn ? start[2] : (row[at] + 0.5) * step];
}

/** A numbered spot comes before a pop, and that before the floor, on which a fault comes first. */
export function markAt(
  view: MapView,
  click: Pixel,
): Spot | { place: number; fault: AuditFault | null } | null {
  const { audit, camera, alone, ceiling } = view;
  const gap = ({ x, y }: Pixel): number => Math.hypot(x - click.x, y - click.y);
  const nearest = <Mark extends Pixel>(marks: Mark[], reach: number): Mark | undefined =>
    marks.filter((mark) => gap(mark) <= reach).sort((a, b) => gap(a) - gap(b))[0];
  const spot = nearest(spotMarks(view), SPOT);
  if (spot) return audit.worst[spot.index];
  const pop = nearest(popMarks(view), 2 * CROSS);
  if (pop) return { place: pop.place, fault: "pop" };

  const { place, height, step } = audit.floor;
  const reach = Math.max(2 * CROSS, step * camera.framing.scale);
  const squares = [];
  for (let at = 0; at < place.length; at++) {
    if (place[at] < 0 || height[at] > ceiling) continue;
    const pixel = camera.project(...squareAt(audit, at));
    if (gap(pixel) <= reach)
      squares.push({
        ...pixel,
        place: place[at],
        fault: faultAt(audit.outcomes[place[at]], alone) ?? null,
      });
  }
  return (
    nearest(
      squares.filter(({ fault }) => fault),
      0.7 * reach,
    ) ??
    nearest(squares, reach) ??
    null
  );
}

/** The least and the greatest corner of the floor that was tried. */
export function floorExtent(audit: Audit): { min: Triple; max: Triple } {
  const box = new Box3().setFromArray(audit.places.flatMap(({ position }) => position));
  return { min: box.min.toArray(), max: box.max.toArray() };
}
