import { expect, test } from "vitest";
import { arrangePanes } from "./panes";

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test.each([16 / 9, 21 / 9, 4 / 3, 9 / 19.5, 0.01, 100])(
  "at %f every frame has that shape to a pixel, lies inside, and is covered by nothing",
  (aspect) => {
    for (const layout of ["lens", "overview", null]) {
      for (const count of [1, 2, 3, 5]) {
        const size = { width: 697, height: 289 };
        const { main, dock } = arrangePanes(size, layout, count, aspect);
        const panes = dock ? [...main, dock] : main;
        for (const pane of panes) {
          const { x, y, width, height, lens } = pane;
          expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThan(
            -1,
          );
          expect(panes.filter((other) => overlap(pane, other))).toEqual([pane]);
          if (lens !== null) expect(Math.abs(width - height * aspect)).toBeLessThan(1 + aspect);
        }
      }
    }
  },
);
