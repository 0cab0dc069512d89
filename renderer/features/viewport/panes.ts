import type { Pane } from "./stage";

/** Pixels between panes, and from an inset to the edge. */
const GAP = 2;
const INSET_MARGIN = 8;

export type Layout = "lens" | "overview";

/** A magnifier in the corner of each of `lenses`. */
export function magnifiers(lenses: readonly Pane[], times: number): Pane[] {
  return lenses.map(({ x, y, width, height, lens }) => {
    const side = Math.round(Math.min(width, height) * 0.42);
    const corner = { x: x + INSET_MARGIN, y: y + height - side - INSET_MARGIN };
    return { ...corner, width: side, height: side, lens, closeUp: side / height / times };
  });
}

/** Later panes lie over earlier ones. The last is the inset, which shows the other layout. */
export function arrangePanes(
  layout: Layout,
  actors: number,
  width: number,
  height: number,
): Pane[] {
  const insetWidth = Math.round(Math.min(width * 0.25, height * 0.62));
  const inset = {
    x: width - insetWidth - INSET_MARGIN,
    y: INSET_MARGIN,
    width: insetWidth,
    height: Math.round(insetWidth * 0.6),
  };
  if (layout === "overview") {
    return [
      { x: 0, y: 0, width, height, lens: null },
      { ...inset, lens: actors - 1 },
    ];
  }
  const stride = (width + GAP) / actors;
  const lenses = Array.from({ length: actors }, (_, lens) => {
    const x = Math.round(lens * stride);
    return { x, y: 0, width: Math.round((lens + 1) * stride) - GAP - x, height, lens };
  });
  return [...lenses, { ...inset, lens: null }];
}
