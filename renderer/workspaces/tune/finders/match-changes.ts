/** What Match's Apply does to a preset, in words and in settings. */
import { axisValues, type NumberField, type Triple } from "../../../../presets/schema/field";
import * as fields from "../../../../presets/schema/follow";
import type { Preset } from "../../../../presets/schema/preset";
import type { Timestep } from "../../../../presets/schema/timestep";
import type { Candidate, Match } from "../../../../sim-worker/studies/match/match";
import { DEGREES, formatNumber, withUnit } from "../../../../common/units";

export type Matched = Pick<Preset, "timestep" | "follow" | "framing" | "heading" | "orbit">;

/** A setting that the fit was made without, and that would make the camera move otherwise. */
export interface Extra {
  label: string;
  switchOff: (settings: Matched) => Matched;
}

/** The fit's law, timestep and offset. Other laws' numbers stay, as does the offset where the log is silent. */
export function withFit(preset: Preset, match: Match, { settings, offset }: Candidate): Matched {
  const { law } = settings.follow;
  const numbers = fields.LAW_KEYS[law].map((key) => [key, settings.follow[key]]);
  const { mode, hz, interpolate } = settings.timestep;
  const longestFrame = Math.max(...match.t.map((time, at) => time - (match.t[at - 1] ?? time)));
  const { maxFrameDt } = preset.timestep;
  return {
    timestep: {
      ...preset.timestep,
      ...(mode === "fixed" ? { mode, hz, interpolate } : { mode }),
      ...(maxFrameDt < longestFrame && {
        maxFrameDt: Math.max(maxFrameDt, settings.timestep.maxFrameDt),
      }),
    },
    follow: { ...preset.follow, law, ...Object.fromEntries(numbers) },
    framing: {
      ...preset.framing,
      offset: offset.map((metres, axis) =>
        match.isLogged[axis] ? metres : preset.framing.offset[axis],
      ) as Triple,
    },
    heading: preset.heading,
    orbit: preset.orbit,
  };
}

/** An orbit whose limits leave out the resting view would swing the camera off its offset. */
function movesAtRest({ orbit, framing: { offset, aimOffset } }: Matched): boolean {
  const [x, y, z] = aimOffset.map((metres, axis) => metres - offset[axis]);
  const pitch = Math.atan2(y, Math.hypot(x, z)) * DEGREES;
  return orbit !== undefined && (pitch < orbit.minPitch || pitch > orbit.maxPitch);
}

export function extrasOf(settings: Matched): Extra[] {
  const { follow, framing, heading } = settings;
  const limit = (key: "maxSpeed" | "maxLag", { label, unit }: NumberField): Extra | false =>
    follow[key] !== null && {
      label: `${label} (${withUnit(follow[key], unit)})`,
      switchOff: (from) => ({ ...from, follow: { ...from.follow, [key]: null } }),
    };
  const stage = (key: "lookAhead" | "deadZone" | "holdHeight", label: string): Extra | false =>
    framing[key] !== undefined && {
      label,
      switchOff: (from) => ({ ...from, framing: { ...from.framing, [key]: undefined } }),
    };
  const extras: (Extra | false)[] = [
    limit("maxSpeed", fields.MAX_SPEED),
    limit("maxLag", fields.MAX_LAG),
    follow.axes === "heading" && {
      label: "The heading's axes",
      switchOff: (from) => ({ ...from, follow: { ...from.follow, axes: "world" } }),
    },
    heading !== undefined && {
      label: "Heading",
      switchOff: (from) => ({ ...from, heading: undefined }),
    },
    stage("lookAhead", "Look-ahead"),
    stage("deadZone", "Dead zone"),
    stage("holdHeight", "Hold height"),
    movesAtRest(settings) && {
      label: "Orbit",
      switchOff: (from) => ({ ...from, orbit: undefined }),
    },
  ];
  return extras.filter((extra) => extra !== false);
}

function timestepText({ mode, hz, interpolate }: Timestep): string {
  if (mode === "frame") return "once a frame";
  return `a ${withUnit(hz, "Hz")} tick${interpolate ? "" : ", not interpolated"}`;
}

function numbersText(value: number | Triple): string {
  const each = axisValues(value).map((number) => formatNumber(number));
  return new Set(each).size > 1 ? each.join(", ") : each[0];
}

/** The settings that a fit can change, each as it reads. Those of other laws are left out. */
function described({ timestep, follow, framing }: Matched): Map<string, string> {
  const { key, field } = fields.LAW_STRENGTH[follow.law];
  const texts = new Map([
    ["Timestep", timestepText(timestep)],
    ["Frame clamp", withUnit(timestep.maxFrameDt, "s")],
    [fields.LAW.label, fields.LAW.options[follow.law]],
    [field.label, numbersText(follow[key])],
  ]);
  if (follow.law === "interp-to") texts.set(fields.INTERP_CLAMP.label, follow.clamp ? "on" : "off");
  if (follow.law === "spring") {
    texts.set(fields.DAMPING_RATIO.label, numbersText(follow.dampingRatio));
    texts.set(fields.FEED_FORWARD.label, numbersText(follow.feedForward));
    texts.set(fields.SOLVER.label, fields.SOLVER.options[follow.solver]);
    texts.set(fields.TARGET_SAMPLING.label, fields.TARGET_SAMPLING.options[follow.targetSampling]);
  }
  return texts.set("Offset", `${framing.offset.map((each) => formatNumber(each)).join(", ")} m`);
}

export function changesBetween(
  before: Matched,
  after: Matched,
): { label: string; from: string; to: string }[] {
  const was = new Map([
    ...described({ ...before, follow: { ...before.follow, law: after.follow.law } }),
    ...described(before),
  ]);
  return [...described(after)]
    .map(([label, to]) => ({ label, from: was.get(label) ?? "", to }))
    .filter(({ from, to }) => from !== to);
}
