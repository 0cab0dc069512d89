import type { Camera } from "../../../presets/schema/camera";
import { EVENT_KIND } from "../../../presets/schema/event";
import type { Goals } from "../../../presets/schema/goals";
import type { Scenario } from "../../../presets/schema/scenario";
import type { TuneView } from "../../../sim-worker/studies/tune/view";
import type { Guide, Lane, Marker, Series, SeriesStyle } from "../../features/charts/lane";
import type { StageLane } from "./tune-session.svelte";

/** One set of settings and its run. The last one given is the one being tuned. */
export interface Take extends SeriesStyle {
  settings: Camera;
  goals: Goals;
  view: TuneView;
}

function bothWays(value: number | null, label: string): Guide[] {
  return value === null ? [] : [{ value, label }, { value: -value }];
}

const STAGE_LANES: Record<StageLane, { title: string; unit: string }> = {
  heading: { title: "Heading", unit: "°" },
  orbit: { title: "Pitch", unit: "°" },
  collision: { title: "Boom length", unit: "m" },
  aim: { title: "Off centre", unit: "°" },
  lens: { title: "Field of view", unit: "°" },
};

function stageLane(takes: readonly Take[], id: StageLane, target: Series): Lane | [] {
  const series = takes.flatMap(({ label, color, view }): Series | [] => {
    const values = id === "heading" ? view.stages.heading?.camera : view.stages[id];
    return values ? { label, color, t: view.plot.t, values } : [];
  });
  if (series.length === 0) return [];
  const facing = id === "heading" && takes.at(-1)?.view.stages.heading?.target;
  if (facing) series.unshift({ ...target, values: facing });
  return { id, ...STAGE_LANES[id], series, minSpan: id === "collision" ? 0.01 : 0.1 };
}

function eventMarkers({ events = [] }: Scenario): Marker[] {
  return events.map((event) => ({
    time: event.t,
    label: event.kind === "time-scale" ? `Time ×${event.scale}` : EVENT_KIND.options[event.kind],
    color: "--muted",
  }));
}

export function tuneLanes(
  takes: readonly Take[],
  scenario: Scenario,
  stage: StageLane | null,
): Lane[] {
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
    ? eventMarkers(scenario)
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
      guides: bothWays(current.settings.follow.maxSpeed, "Limit"),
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
    ...(stage ? [stageLane(takes, stage, target)].flat() : []),
  ];
}
