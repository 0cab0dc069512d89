import type { Preset } from "../../../presets/schema/preset";
import type { TuneView } from "../../../sim-worker/analysis/tune-view";
import type { Guide, Lane, Marker, Series, SeriesStyle } from "../../charts/lane";

/** One set of settings and its run. The last one given is the one being tuned. */
export interface Take extends SeriesStyle {
  preset: Preset;
  view: TuneView;
}

function bothWays(value: number | null, label: string): Guide[] {
  return value === null ? [] : [{ value, label }, { value: -value }];
}

export function tuneLanes(takes: readonly Take[]): Lane[] {
  const current = takes.at(-1);
  if (!current) return [];
  const { plot, settleBand, stable } = current.view;
  const seriesOf = (name: "position" | "velocity" | "acceleration" | "error"): Series[] =>
    takes.map(({ label, color, view }) => ({
      label,
      color,
      t: view.plot.t,
      values: view.plot[name],
    }));
  const target: Series = {
    label: "Target",
    color: "--series-target",
    dashed: true,
    t: plot.t,
    values: plot.target,
  };
  const markers: Marker[] = stable
    ? []
    : [{ time: plot.t[plot.t.length - 1], label: "Unstable", color: "--error" }];

  return [
    {
      id: "position",
      title: "Position",
      unit: "m",
      series: [target, ...seriesOf("position")],
      markers,
    },
    {
      id: "velocity",
      title: "Velocity",
      unit: "m/s",
      series: seriesOf("velocity"),
      guides: bothWays(current.preset.follow.maxSpeed, "Limit"),
    },
    {
      id: "acceleration",
      title: "Acceleration",
      unit: "m/s²",
      series: seriesOf("acceleration"),
      minSpan: 0.1,
    },
    {
      id: "error",
      title: "Error",
      unit: "m",
      series: seriesOf("error"),
      guides: stable ? bothWays(settleBand, "Settled") : [],
    },
  ];
}
