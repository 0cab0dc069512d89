import Papa from "papaparse";
import type { SeriesStyle } from "./lane";

/** Charts to export, at one size whatever the window's. */
export interface Sheet {
  caption?: string;
  legend: readonly SeriesStyle[];
  charts: {
    title: string;
    unit: string;
    /** The name of the horizontal axis, whose values are each series' `t`. */
    against: string;
    series: { label: string; t: ArrayLike<number>; values: ArrayLike<number> }[];
    height: number;
    draw: () => { canvas: HTMLCanvasElement; destroy: () => void };
  }[];
}

let onScreen: (() => Sheet) | null = null;

/** Makes these the charts that an export holds. Returns a function that withdraws them. */
export function offerForExport(sheet: () => Sheet): () => void {
  onScreen = sheet;
  return () => {
    if (onScreen === sheet) onScreen = null;
  };
}

export function sheetOnScreen(): Sheet {
  const sheet = onScreen?.();
  if (!sheet?.charts.length) throw new Error("There are no traces on screen.");
  return sheet;
}

/** One row a point, since each series has times of its own. */
export function chartsAsCsv(): string {
  const { charts } = sheetOnScreen();
  const data = charts.flatMap(({ title, unit, series }) =>
    series.flatMap(({ label, t, values }) =>
      Array.from(values, (value, index) => [title, unit, label, t[index], value]),
    ),
  );
  const fields = ["trace", "unit", "series", charts[0].against, "value"];
  return `${Papa.unparse({ fields, data }, { newline: "\n", escapeFormulae: true })}\n`;
}
