import { InputError } from "../../../presets/input-error";
import { axisValues, type Triple } from "../../../presets/schema/field";
import { LAW, LAW_STRENGTH, type Follow } from "../../../presets/schema/follow";
import type { Scenario } from "../../../presets/schema/scenario";
import { TICK_RATE, timestepSchema, type Timestep } from "../../../presets/schema/timestep";
import type { ImportRequest } from "../../importers/import-file";
import { findItem, nameItems } from "../../importers/items";
import { median, Reading, type Track } from "../../importers/reading";
import { readContents } from "../../importers/recognise";
import { trackScenario } from "../../importers/track-scenario";
import { TIME_TOLERANCE } from "../../scenario/motion";
import { lengths } from "../../scenario/trace";
import { formatLength, formatNumber, formatSeconds } from "../../units";
import { difference } from "../plot";
import { AXES } from "../stability";
import { fitLaws, type LawFit } from "./fit-laws";
import { resample, type Pair } from "./model";

/** Frames that are fitted. More add time, and hardly any certainty. */
const MOST_FRAMES = 4000;
const FEWEST_FRAMES = 20;

/** A fit that leaves more than this share of the lag's own variation has missed something. */
const POOR_FIT = 0.15;

export interface MatchRequest {
  /** One log that holds both, or the target's and then the camera's, which start at the same moment. */
  logs: ImportRequest[];
  /** Tracks by name or number. By default the first is the target, and the next the camera. */
  target?: string;
  camera?: string;
}

export interface Candidate {
  name: string;
  summary: string;
  settings: { timestep: Timestep; follow: Follow };
  offset: Triple;
  /** Metres left over: the root mean square, and the most. */
  leftover: number;
  worst: number;
  /** On the axis where the most happens: the fitted camera less the target, and on all: what is left. */
  lag: Float64Array;
  left: Float64Array;
}

export interface Match {
  tracks: string[];
  chosen: [target: number, camera: number];
  /** The best first. */
  candidates: Candidate[];
  t: Float64Array;
  axis: number;
  /** The recorded camera less the target, on that axis. */
  lag: Float64Array;
  /** The target's motion, to tune against. */
  scenario: Scenario;
  notes: string[];
}

/** The camera's frames within `kept`, which is in seconds from the target's start. */
function pairUp(
  target: Track,
  camera: Track,
  isOneClock: boolean,
  kept: [from: number, to: number],
  notes: string[],
): Pair {
  const shift = isOneClock ? 0 : target.t[0] - camera.t[0];
  const cameraTimes = camera.t.map((time) => time + shift);
  const [start, end] = [target.t[0], target.t[target.t.length - 1]];
  const first = Math.max(start, start + kept[0] - TIME_TOLERANCE);
  const last = Math.min(end, start + kept[1] + TIME_TOLERANCE);
  const shared = cameraTimes.filter(
    (time, at) => time >= first && time <= last && time !== cameraTimes[at + 1],
  );
  if (shared.length < FEWEST_FRAMES)
    throw new InputError(
      `The two tracks share ${shared.length} frames, and a fit needs ${FEWEST_FRAMES}.`,
    );
  const t = shared.slice(0, MOST_FRAMES);
  if (shared.length > t.length)
    notes.push(`Only the first ${formatSeconds(t[t.length - 1] - t[0])} were fitted.`);
  const on = ({ x, y, z }: Track, times: Float64Array): Float64Array[] =>
    [x, y, z].map((values) => resample(times, values, t));
  return {
    t: t.map((time) => time - t[0]),
    target: on(target, target.t),
    camera: on(camera, cameraTimes),
  };
}

/** A delay is an interpolated fixed tick. A lerp has its feel only at the rate that it was recorded at. */
function settingsOf({ follow, delay }: LawFit, dt: number): Candidate["settings"] {
  const hz = (length: number): number =>
    Math.min(TICK_RATE.max, Math.max(TICK_RATE.min, Math.round(1 / length)));
  if (delay > Math.min(0.004, dt / 3))
    return {
      follow,
      timestep: timestepSchema.parse({ hz: hz(follow.law === "lerp" ? dt : delay) }),
    };
  const holds = follow.law === "spring" && delay < -dt / 4;
  return {
    follow: holds ? { ...follow, targetSampling: "hold" } : follow,
    timestep: timestepSchema.parse({ mode: "frame", hz: hz(dt) }),
  };
}

function summarise({ follow, delay }: LawFit, dt: number): string {
  const { key, field } = LAW_STRENGTH[follow.law];
  const shown = (value: Follow["rate"]): string =>
    [value]
      .flat()
      .map((each) => formatNumber(each))
      .join(", ");
  const parts = [`${field.label.toLowerCase()} ${shown(follow[key])}`];
  if (follow.law === "lerp") parts[0] += ` at ${formatNumber(1 / dt)} fps`;
  if (follow.law === "spring") parts.push(`damping ${shown(follow.dampingRatio)}`);
  if (axisValues(follow.feedForward).some((share) => share > 0))
    parts.push(`feed-forward ${shown(follow.feedForward)}`);
  if (delay > 0.001) parts.push(`${formatSeconds(delay)} late`);
  return parts.join("; ");
}

function spread(values: Float64Array): number {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

/** Fits each law to a target's motion and the camera that followed it. */
export async function matchRecording(
  request: MatchRequest,
  onProgress?: (share: number) => void,
): Promise<Match> {
  const tracks: Track[] = [];
  const readings = request.logs.map(
    ({ fileName, options }) =>
      new Reading(fileName, { ...options, item: undefined, kind: "motion" }),
  );
  for (const [index, { bytes, companions = {} }] of request.logs.entries()) {
    const contents = await readContents(bytes, companions, readings[index]);
    if (contents.kind !== "motion")
      throw new InputError(`${readings[index].fileName} holds no motion.`);
    nameItems(contents.items, readings[index]);
    tracks.push(...(request.logs.length > 1 ? contents.items.slice(0, 1) : contents.items));
  }
  const [reading] = readings;
  if (tracks.length < 2) {
    reading.fail(
      "has one track, and a match needs two. Log the camera beside its target, in columns such as target_x and camera_x, or give its log too.",
    );
  }
  // Two logs may have one name.
  nameItems(tracks, reading);
  const [namedTarget, namedCamera] = [request.target, request.camera].map((wanted) =>
    wanted === undefined ? undefined : findItem(tracks, wanted, reading),
  );
  const targetAt = namedTarget ?? Number(namedCamera === 0);
  const cameraAt = namedCamera ?? Number(targetAt === 0);
  const notes = readings.flatMap((each) => each.notes);
  const { from = 0, to = Infinity } = reading.options;
  const isOneClock = request.logs.length === 1;
  const pair = pairUp(tracks[targetAt], tracks[cameraAt], isOneClock, [from, to], notes);

  const lags = AXES.map((axis) => difference(pair.camera[axis], pair.target[axis]));
  const spreads = lags.map(spread);
  const axis = spreads.indexOf(Math.max(...spreads));
  const dt = median(pair.t.length - 1, (at) => pair.t[at + 1] - pair.t[at]);
  const candidates = fitLaws(pair, onProgress).map((fit): Candidate => {
    const left = lengths(fit.axes.map(({ values }, each) => difference(pair.camera[each], values)));
    return {
      name: LAW.options[fit.follow.law],
      summary: summarise(fit, dt),
      settings: settingsOf(fit, dt),
      offset: fit.offset,
      leftover: fit.leftover,
      worst: Math.max(...left),
      lag: difference(fit.axes[axis].values, pair.target[axis]),
      left,
    };
  });
  if (candidates[0].leftover > POOR_FIT * Math.hypot(...spreads)) {
    notes.push(
      `Even the best leaves ${formatLength(candidates[0].leftover)}. The camera may turn, collide or have a dead zone or a limit, which are not fitted; or the two tracks may be swapped.`,
    );
  }
  const scenario = trackScenario(tracks[targetAt], tracks[targetAt].name, false, reading);
  return {
    tracks: tracks.map(({ name }) => name),
    chosen: [targetAt, cameraAt],
    candidates,
    t: pair.t,
    axis,
    lag: lags[axis],
    scenario,
    notes,
  };
}
