import type { TableComparison } from "../../../sim-worker/studies/rails/chord-table";
import type { RailView } from "../../../sim-worker/studies/rails/view";
import type { Lane, Series, SeriesStyle } from "../../features/charts/lane";
import { jointBadges, MOST_BADGES } from "./rail-marks";

/** Each trace, with the check whose fault shows most plainly in it. */
const MOTION_LANES = [
  { id: "speed", title: "Speed", unit: "m/s", minSpan: 0.1, check: "speed" },
  { id: "acceleration", title: "Acceleration", unit: "m/s²", minSpan: 0.1, check: "acceleration" },
  { id: "jerk", title: "Jerk", unit: "m/s³", minSpan: 1, check: "acceleration" },
  { id: "angularSpeed", title: "Turning", unit: "°/s", minSpan: 1, check: "direction" },
] as const;

export function motionLanes(view: RailView, before: RailView | undefined): Lane[] {
  const takes: [RailView, SeriesStyle][] = [
    [view, { label: before ? "After" : "Camera", color: "--series-camera" }],
  ];
  if (before) takes.unshift([before, { label: "Before", color: "--series-pinned" }]);
  const badges = jointBadges(view.joints).map((badge) => ({ ...badge, isBadge: true }));
  return MOTION_LANES.map(({ check, ...lane }) => ({
    ...lane,
    series: takes.map(([each, style]) => ({ ...style, t: each.trace.t, values: each[lane.id] })),
    markers: badges.filter(({ fails }) => fails === check).slice(0, MOST_BADGES),
  }));
}

export function tableLanes({ t, byParameter, byChords, byTable }: TableComparison): Lane[] {
  const chords: Series = { label: "Chord table", color: "--series-green", t, values: byChords };
  const ours: Series = { label: "Camfeel's table", color: "--series-camera", t, values: byTable };
  const raw: Series = { label: "By parameter", color: "--series-red", t, values: byParameter };
  return [
    { id: "speeds", title: "Speed", unit: "m/s", series: [raw, chords, ours], minSpan: 0.1 },
    { id: "close-up", title: "Close up", unit: "m/s", series: [chords, ours], minSpan: 0.001 },
  ];
}
