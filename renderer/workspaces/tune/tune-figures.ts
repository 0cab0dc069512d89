import type { TuneView } from "../../../sim-worker/analysis/tune-view";
import {
  formatLength,
  formatNumber,
  formatPercent,
  formatPixels,
  formatSeconds,
  withUnit,
} from "../../../sim-worker/units";
import type { Figure } from "../../panels/FigureTable.svelte";
import type { Take } from "./tune-lanes";

type Format = (value: number) => string;

function column(
  takes: readonly Take[],
  pick: (view: TuneView) => number | null,
  format: Format,
  missing = "–",
): string[] {
  return takes.map(({ view }) => {
    const value = view.stable ? pick(view) : null;
    return value !== null ? format(value) : view.stable ? missing : "–";
  });
}

function goal(met: boolean, most: number | null, format: Format): Figure["goal"] {
  return most === null ? undefined : { text: `Goal ${format(most)}`, met };
}

/** Figures that belong to the settings, whatever the scenario. */
export function feelFigures(takes: readonly Take[]): Figure[] {
  const current = takes.at(-1);
  if (!current) return [];
  const { meetsGoals, lag } = current.view;
  const { goals } = current.preset;
  return [
    {
      id: "settle",
      label: "Settles in",
      help: "How long after a 10 m step the camera stays within 2% of it, on its slowest axis.",
      values: column(takes, (view) => view.response.settleTime, formatSeconds, "Never"),
      goal: goal(meetsGoals.settleTime, goals.settleTime, formatSeconds),
    },
    {
      id: "overshoot",
      label: "Overshoot",
      help: "How far the camera swings past a 10 m step, on its bounciest axis.",
      values: column(takes, (view) => view.response.overshoot, formatPercent),
      goal: goal(meetsGoals.maxOvershoot, goals.maxOvershoot, formatPercent),
    },
    {
      id: "lag",
      label: `Lag at ${formatNumber(lag.speed)} m/s`,
      help: "How far the spring trails a target that runs steadily at this speed, with the delay of one tick. Look-ahead takes from it, and a dead zone adds to it.",
      values: column(takes, (view) => view.lag.metres, formatLength, "Grows"),
    },
  ];
}

export function scenarioFigures(takes: readonly Take[]): Figure[] {
  return [
    {
      id: "largest-lag",
      label: "Largest lag",
      help: "The widest gap between the target and the point that the camera follows.",
      values: column(takes, (view) => view.metrics.lag, formatLength),
    },
    {
      id: "peak-speed",
      label: "Peak speed",
      help: "The fastest that the camera moves.",
      values: column(
        takes,
        (view) => view.metrics.peakSpeed,
        (value) => withUnit(value, "m/s"),
      ),
    },
    {
      id: "peak-acceleration",
      label: "Peak acceleration",
      help: "The sharpest change in velocity from one frame to the next. Players feel it as a tug.",
      values: column(
        takes,
        (view) => view.metrics.peakAcceleration,
        (value) => withUnit(value, "m/s²"),
      ),
    },
    {
      id: "jitter",
      label: "Jitter",
      help: "The target's largest stutter on a 1080p screen at 60 fps. Smooth motion scores 0.",
      values: column(takes, (view) => view.jitterPixels, formatPixels),
    },
  ];
}
