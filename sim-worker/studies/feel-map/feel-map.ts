import type { Camera } from "../../../presets/schema/camera";
import type { Subject } from "../../../presets/cameras";
import { GOAL_NAMES, type Goals } from "../../../presets/schema/goals";
import type { Scenario } from "../../../presets/schema/scenario";
import type { FollowSettings } from "../../kernel/rig/settings";
import { followAtCell, MAP_SIZE } from "./map-axes";
import { followOnly, followSettings } from "../../scenario/camera-settings";
import { DEFAULT_FPS } from "../../scenario/run";
import { stepLength } from "../../scenario/step-length";
import { distinctAxes, standardStep, steadyLag } from "../../measure/feel";
import { isWithin } from "../../measure/goals";
import { isStable } from "../../measure/stability";
import { programmeOf } from "./programme";
import { CellFigures, runCell } from "./run-cell";

/** Of a longer scenario, only this many ticks or frames are mapped. */
const MOST_STEPS = 5000;

/** Seconds past the settling goal for which a step is watched: the softest spring's first swing. */
const GOAL_WATCH = 7;

/** A share of a move that is too little to change a cell's colour, or its figure as shown. */
const INVISIBLE = 1e-4;

/** Cells between those of the first, coarsest pass. */
const FIRST_STRIDE = 8;

const MAP_FIGURES = ["settleTime", "overshoot", "lag", "peakAcceleration"] as const;

/** Each list has a value for each cell: by stiffness, and then by damping. */
export interface FeelMap {
  figures: Record<(typeof MAP_FIGURES)[number], Float32Array>;
  unstable: Uint8Array;
  /** `null` if the preset has no goals. */
  meetsGoals: Uint8Array | null;
  /** Cells between those that have been worked out. 1 when it is done. */
  stride: number;
  /** Seconds of the scenario that it covers. */
  duration: number;
}

/** For a rig whose follow is one cell's: whether it meets the goals. */
function goalJudge(
  camera: Camera,
  goals: Goals,
): ((cell: Camera, follow: FollowSettings) => boolean) | null {
  const { timestep } = camera;
  if (GOAL_NAMES.every((name) => goals[name] === null)) return null;
  const duration = Math.min(
    (goals.settleTime ?? 0) + GOAL_WATCH,
    MOST_STEPS * stepLength(timestep, DEFAULT_FPS),
  );
  const steps = distinctAxes(camera.follow).map((axis) => {
    const standard = standardStep(camera, axis, DEFAULT_FPS);
    return programmeOf({ ...standard, level: undefined }, { ...standard.scenario, duration });
  });
  const figures = new CellFigures();
  return (cell, follow) =>
    (goals.maxLag === null || isWithin(steadyLag(cell, goals.lagSpeed), goals.maxLag)) &&
    steps.every((programme) => {
      runCell(figures, programme, { ...follow, maxLag: Infinity });
      return (
        isWithin(figures.settleTime, goals.settleTime) &&
        isWithin(figures.overshoot, goals.maxOvershoot) &&
        isWithin(figures.peakSpeed, goals.maxPeakSpeed) &&
        isWithin(figures.peakAcceleration, goals.maxPeakAcceleration)
      );
    });
}

/** The follow stage at every damping and stiffness. Its law must be the spring. Each coarser pass is reported. */
export function feelMap(
  {
    camera: whole,
    goals,
    level,
    rail,
    scenario,
  }: Subject<"goals" | "level" | "rail"> & { scenario: Scenario },
  onPass?: (map: FeelMap) => void,
): FeelMap {
  const camera = followOnly(whole);
  const dt = stepLength(camera.timestep, DEFAULT_FPS);
  const duration = Math.min(scenario.duration, MOST_STEPS * Math.min(dt, 1 / DEFAULT_FPS));
  const programme = programmeOf({ camera, level, rail }, { ...scenario, duration }, INVISIBLE);
  const judge = goalJudge(camera, goals);
  const cells = MAP_SIZE * MAP_SIZE;
  const figures = Object.fromEntries(
    MAP_FIGURES.map((name) => [name, new Float32Array(cells)]),
  ) as FeelMap["figures"];
  const map: FeelMap = {
    figures,
    unstable: new Uint8Array(cells),
    meetsGoals: judge && new Uint8Array(cells),
    stride: 0,
    duration,
  };
  const follow = { ...camera.follow };
  const [columns, rows] = [0, 1].map((isRow) =>
    Array.from({ length: MAP_SIZE }, (_, at) =>
      followAtCell(camera.follow, isRow ? 0 : at, isRow ? at : 0),
    ),
  );
  const [result, blank] = [new CellFigures(), new CellFigures()];

  for (let stride = FIRST_STRIDE; stride >= 1; stride /= 2) {
    for (let row = 0; row < MAP_SIZE; row += stride) {
      for (let column = 0; column < MAP_SIZE; column += stride) {
        if (stride < FIRST_STRIDE && (row | column) % (2 * stride) === 0) continue;
        follow.stiffness = columns[column].stiffness;
        follow.dampingRatio = rows[row].dampingRatio;
        const config = followSettings(follow);
        const holds = follow.solver === "exact" || isStable(follow, dt);
        if (holds) runCell(result, programme, config);
        const meets = Number(holds && judge?.({ ...camera, follow }, config));
        const shown = holds ? result : blank;
        // It stands for its whole block, until a finer pass comes by.
        for (
          let from = row * MAP_SIZE + column;
          from < (row + stride) * MAP_SIZE;
          from += MAP_SIZE
        ) {
          for (let cell = from; cell < from + stride; cell++) {
            figures.settleTime[cell] = shown.settleTime;
            figures.overshoot[cell] = shown.overshoot;
            figures.lag[cell] = shown.lag;
            figures.peakAcceleration[cell] = shown.peakAcceleration;
            map.unstable[cell] = Number(!holds);
            if (map.meetsGoals) map.meetsGoals[cell] = meets;
          }
        }
      }
    }
    map.stride = stride;
    if (stride > 1) onPass?.(map);
  }
  return map;
}
