import { shareOf } from "../../../common/scale";
import { theme } from "../../ui/theme.svelte";
import type { HeatGrid } from "./heat-grid";
import { colorRamp } from "./plot-style";

/** CSS pixels between the lines of a hatch. */
const HATCH_GAP = 7;

function cellImage({ columns, rows, values, color }: HeatGrid): OffscreenCanvas {
  const ramp = colorRamp();
  const image = new ImageData(columns, rows);
  for (let cell = 0; cell < columns * rows; cell++) {
    if (!Number.isFinite(values[cell])) continue;
    image.data.set(ramp(shareOf(color, values[cell])), 4 * cell);
    image.data[4 * cell + 3] = 255;
  }
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

/** The marked cells, in cell units, as one rectangle for each run along a row. */
function area({ columns, rows }: HeatGrid, marks: ArrayLike<number>): Path2D {
  const path = new Path2D();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const from = column;
      while (column < columns && marks[row * columns + column]) column++;
      if (column > from) path.rect(from, row, column - from, 1);
    }
  }
  return path;
}

/** The edges between marked cells and the rest, in cell units. */
function border({ columns, rows }: HeatGrid, marks: ArrayLike<number>): Path2D {
  const path = new Path2D();
  const at = (column: number, row: number): boolean =>
    column >= 0 && column < columns && Boolean(marks[row * columns + column]);
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      if (at(column, row) !== at(column - 1, row)) path.rect(column, row, 0, 1);
      if (at(column, row) !== at(column, row - 1)) path.rect(column, row, 1, 0);
    }
  }
  return path;
}

function paintDots(context: CanvasRenderingContext2D, grid: HeatGrid, toPixels: DOMMatrix): void {
  const { columns, rows, outlined } = grid;
  context.strokeStyle = "#000a";
  for (let cell = 0; cell < columns * rows; cell++) {
    const middle = { x: (cell % columns) + 0.5, y: Math.floor(cell / columns) + 0.5 };
    const { x, y } = toPixels.transformPoint(middle);
    context.fillStyle = outlined?.[cell] ? "#fff" : "#000a";
    context.beginPath();
    context.arc(x, y, outlined?.[cell] ? 3.5 : 1, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
}

export function paintHeat(
  context: CanvasRenderingContext2D,
  grid: HeatGrid,
  width: number,
  height: number,
): void {
  const toPixels = new DOMMatrix([width / grid.columns, 0, 0, -height / grid.rows, 0, height]);
  const inPixels = (cells: Path2D): Path2D => {
    const path = new Path2D();
    path.addPath(cells, toPixels);
    return path;
  };

  context.save();
  context.setTransform(context.getTransform().multiply(toPixels));
  context.imageSmoothingEnabled = false;
  context.drawImage(cellImage(grid), 0, 0);
  context.restore();

  if (grid.hatched) {
    context.save();
    context.clip(inPixels(area(grid, grid.hatched)));
    context.strokeStyle = theme.color("--error");
    context.beginPath();
    for (let x = -height; x < width; x += HATCH_GAP) {
      context.moveTo(x, height);
      context.lineTo(x + height, 0);
    }
    context.stroke();
    context.restore();
  }
  if (grid.dotted) paintDots(context, grid, toPixels);
  else if (grid.outlined) {
    // Light on dark, so that it shows on every colour of the ramp.
    const path = inPixels(border(grid, grid.outlined));
    context.lineJoin = "round";
    for (const [color, thickness] of [
      ["#000a", 4],
      ["#fff", 1.75],
    ] as const) {
      context.strokeStyle = color;
      context.lineWidth = thickness;
      context.stroke(path);
    }
  }
}
