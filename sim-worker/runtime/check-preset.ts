import { INTEGRATORS } from "../kernel/spring/integrators";
import {
  EXPORT_FORMAT,
  EXPORT_VERSION,
  type Engine,
  type ExportedPreset,
  type ExportedRail,
} from "./exported-preset";

type Rule = readonly [needs: string, holds: (value: unknown) => boolean];
type Rules = { [key: string]: Rule | Rules };

const isNumber = (value: unknown): value is number => Number.isFinite(value);

const NUMBER: Rule = ["a number", isNumber];
const POSITIVE: Rule = ["a number above 0", (value) => isNumber(value) && value > 0];
const NOT_NEGATIVE: Rule = ["a number of 0 or more", (value) => isNumber(value) && value >= 0];
const TICK_RATE: Rule = [
  "from 1 to 10000",
  (value) => isNumber(value) && value >= 1 && value <= 10_000,
];
const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const NUMBERS: Rule = [
  "a list of numbers",
  (value) => Array.isArray(value) && value.every(isNumber),
];

function three([needs, holds]: Rule): Rule {
  return [
    `three values, each ${needs}`,
    (value) => Array.isArray(value) && value.length === 3 && value.every(holds),
  ];
}

function oneOf(...words: string[]): Rule {
  return [`one of ${words.join(", ")}`, (value) => words.includes(value as string)];
}

const VECTOR = three(NUMBER);
const SPRING = { enabled: FLAG, dampingRatio: NOT_NEGATIVE, stiffness: POSITIVE };

const RULES: Rules = {
  timestep: {
    mode: oneOf("fixed", "frame"),
    hz: TICK_RATE,
    maxFrameDt: POSITIVE,
    interpolate: FLAG,
  },
  follow: {
    law: oneOf("spring", "lerp", "exponential", "interp-to", "smooth-damp"),
    solver: oneOf("exact", ...Object.keys(INTEGRATORS)),
    targetSampling: oneOf("linear", "hold"),
    dampingRatio: three(NOT_NEGATIVE),
    stiffness: three(POSITIVE),
    feedForward: three(NOT_NEGATIVE),
    factor: three(POSITIVE),
    rate: three(POSITIVE),
    speed: three(POSITIVE),
    clamp: FLAG,
    smoothTime: three(POSITIVE),
    hasMaxSpeed: FLAG,
    maxSpeed: NOT_NEGATIVE,
    hasMaxLag: FLAG,
    maxLag: NOT_NEGATIVE,
    axes: oneOf("world", "heading"),
  },
  heading: { ...SPRING, source: oneOf("facing", "velocity"), minSpeed: NOT_NEGATIVE },
  orbit: { enabled: FLAG, minPitch: NUMBER, maxPitch: NUMBER },
  framing: {
    pivot: VECTOR,
    offset: VECTOR,
    aimOffset: VECTOR,
    lookAhead: {
      enabled: FLAG,
      time: three(NOT_NEGATIVE),
      smoothing: NOT_NEGATIVE,
      maxDistance: NOT_NEGATIVE,
    },
    deadZone: { enabled: FLAG, min: VECTOR, max: VECTOR },
    holdHeight: { enabled: FLAG, rise: NOT_NEGATIVE, fall: NOT_NEGATIVE },
    bounds: { enabled: FLAG, keep: oneOf("view", "camera"), min: VECTOR, max: VECTOR },
  },
  collision: {
    enabled: FLAG,
    radius: NOT_NEGATIVE,
    margin: NOT_NEGATIVE,
    pullInTime: NOT_NEGATIVE,
    easeOutTime: NOT_NEGATIVE,
  },
  aim: SPRING,
  lens: {
    projection: oneOf("perspective", "orthographic"),
    fov: POSITIVE,
    widenBy: NOT_NEGATIVE,
    aspect: POSITIVE,
    fullSpeed: POSITIVE,
    widenTime: NOT_NEGATIVE,
    pixelsPerMetre: POSITIVE,
    designHeight: POSITIVE,
  },
  rail: { enabled: FLAG },
};

const RAIL_RULES: Rules = {
  closed: FLAG,
  timing: oneOf("distance", "parameter"),
  easing: oneOf("linear", "smoothstep", "smootherstep", "in", "out"),
  orientation: oneOf("level", "minimal", "target", "keyed"),
  duration: POSITIVE,
  length: POSITIVE,
  hasLookAt: FLAG,
  lookAt: VECTOR,
  positions: NUMBERS,
  inHandles: NUMBERS,
  outHandles: NUMBERS,
  table: { distances: NUMBERS, segments: NUMBERS, coefficients: NUMBERS },
  stations: NUMBERS,
  rolls: NUMBERS,
  rollSlopes: NUMBERS,
  lookStations: NUMBERS,
  lookRotations: NUMBERS,
  ups: { parameters: NUMBERS, distances: NUMBERS, vectors: NUMBERS, twist: NUMBER },
};

function refuse(reason: string): never {
  throw new Error(`This preset cannot be played: ${reason}`);
}

function check(section: unknown, rules: Rules, path: string): void {
  for (const [key, rule] of Object.entries(rules)) {
    const value = (section as Record<string, unknown> | null | undefined)?.[key];
    if (!Array.isArray(rule)) check(value, rule as Rules, `${path}${key}.`);
    else if (!rule[1](value)) refuse(`${path}${key} must be ${rule[0]}.`);
  }
}

function listsAgree({ positions, table, ups, stations, ...rail }: ExportedRail): boolean {
  const segments = positions.length / 3 - (rail.closed ? 0 : 1);
  const cells = table.segments.length;
  return (
    positions.length >= 6 &&
    [rail.inHandles, rail.outHandles].every((list) => list.length === positions.length) &&
    [stations, rail.rolls, rail.rollSlopes].every((list) => list.length === segments + 1) &&
    cells > 0 &&
    table.distances.length === cells + 1 &&
    table.coefficients.length === 6 * cells &&
    table.segments.every(
      (segment) => Number.isInteger(segment) && segment >= 0 && segment < segments,
    ) &&
    rail.lookStations.length !== 1 &&
    rail.lookRotations.length === 4 * rail.lookStations.length &&
    ups.parameters.every((parameter) => parameter >= 0 && parameter <= segments) &&
    ups.distances.length === ups.parameters.length &&
    ups.vectors.length === 3 * ups.parameters.length
  );
}

/** `json` as a preset that was exported for `engine`. Throws an `Error` that says why it is not. */
export function checkPreset(json: unknown, engine: Engine): ExportedPreset {
  const preset = json as ExportedPreset;
  if (preset?.format !== EXPORT_FORMAT) {
    refuse("it is not a preset.json from Camfeel's Export. Export it for this engine first.");
  }
  if (preset.version > EXPORT_VERSION) {
    refuse(
      `its version ${preset.version} is newer than this runtime's. Export the runtime again too.`,
    );
  }
  if (preset.version !== EXPORT_VERSION) refuse(`version must be ${EXPORT_VERSION}.`);
  if (preset.engine !== engine)
    refuse(`it was exported for ${preset.engine}, and not for ${engine}.`);
  check(preset, RULES, "");
  if (!preset.rail.enabled) return preset;
  check(preset.rail, RAIL_RULES, "rail.");
  return listsAgree(preset.rail) ? preset : refuse("the rail's lists do not agree in length.");
}
