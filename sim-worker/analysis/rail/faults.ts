import type { Preset } from "../../../presets/schema/preset";
import { tolerancesOf, type Rail } from "../../../presets/schema/rail";
import type { Scenario } from "../../../presets/schema/scenario";
import type { Journey } from "../../kernel/rail/journey";
import { railJourney, requireRail } from "../../scenario/rail-config";
import { formatNumber, listInWords, withUnit } from "../../units";
import type { Remedy } from "../findings/finding";
import { endJumps, fastestTurn, findCusps, findRepeats, findVerticals, type Spot } from "./hazards";
import { checkJoints, CHECKS, type Check } from "./joints";
import * as remedies from "./remedies";

/** Points named in a sentence. More are counted. */
const MOST_NAMED = 5;

/** Slowing down aims this far under the tolerance, so that rounding the speed cannot undo it. */
const SLOWING_MARGIN = 1.15;

export interface Subject {
  preset: Preset;
  scenario: Scenario;
  rail: Rail;
  journey: Journey;
}

/** One kind of fault on one rail. */
export interface Fault {
  /** The worst first. */
  spots: Spot[];
  /** The rider goes through it unharmed. */
  isUnfelt?: boolean;
  /** How bad it is in a few words, for before and after. */
  extent: string;
  symptom: string;
  cause: string;
  /** Of a list within the list, only the first that works is offered. */
  remedies: (Remedy | Remedy[])[];
}

export function subjectOf(preset: Preset, scenario: Scenario): Subject {
  const rail = requireRail(preset.rail);
  return { preset, scenario, rail, journey: railJourney(rail) };
}

function named(spots: readonly { point: number }[]): string {
  const points = [...new Set(spots.map((spot) => spot.point))].sort((a, b) => a - b);
  if (points.length > MOST_NAMED) return `${formatNumber(points.length)} points`;
  return `point${points.length > 1 ? "s" : ""} ${listInWords(points)}`;
}

const JOINT_WORDS: Record<Check, { unit: string; does: string }> = {
  direction: { unit: "°", does: "whips round" },
  speed: { unit: "m/s", does: "lurches" },
  acceleration: { unit: "m/s²", does: "tugs" },
};

function jointRemedies({ rail }: Subject, check: Check, points: number[]): Remedy[] {
  const toC2 = rail.timing === "distance" ? remedies.TO_C2 : remedies.TO_C2_BY_DISTANCE;
  const isBezier = rail.kind === "bezier";
  if (check === "direction")
    return isBezier ? [remedies.alignHandles(rail, points), toC2] : [toC2, remedies.CENTRIPETAL];
  if (check === "acceleration") return [toC2];
  return [remedies.BY_DISTANCE, ...(isBezier ? [remedies.alignHandles(rail, points, true)] : [])];
}

function jointFault(subject: Subject, check: Check): Fault | null {
  const { rail, journey } = subject;
  const tolerances = tolerancesOf(rail);
  const joints = checkJoints(journey, tolerances).filter((joint) => joint.fails === check);
  if (joints.length === 0) return null;
  const [worst] = joints.sort((a, b) => b.jumps[check] - a.jumps[check] || a.point - b.point);
  const { unit, does } = JOINT_WORDS[check];
  const isBounded = worst.jumps[check] < Infinity;
  const extent = isBounded ? withUnit(worst.jumps[check], unit) : "an unbounded amount";
  const reasons = {
    direction:
      rail.kind === "bezier"
        ? "The handles there are not in line."
        : "The path has a corner there.",
    speed:
      "Timed by parameter, each segment takes the same time, and they meet at different speeds.",
    acceleration: isBounded
      ? "The bend changes all at once."
      : "A handle of no length bends the path infinitely sharply.",
  };
  return {
    spots: joints,
    extent: `${check} jumps by ${extent}`,
    symptom: `The ${rail.rider} ${does} at ${named(joints)}${check === "acceleration" && rail.comfort === "vr" ? ", which sickens in VR" : ""}.`,
    cause: `Its ${check} jumps by ${extent} at point ${worst.point}, and ${withUnit(tolerances[check], unit)} is allowed. ${reasons[check]}`,
    remedies: jointRemedies(
      subject,
      check,
      joints.map((joint) => joint.point),
    ),
  };
}

function cusps({ rail, journey }: Subject): Fault | null {
  const spots = findCusps(journey);
  if (spots.length === 0) return null;
  return {
    spots,
    extent: "the path has a cusp",
    symptom: `The ${rail.rider} doubles back on itself after ${named(spots)}.`,
    cause: `The path has a cusp there: ${rail.kind === "bezier" ? "the handles reach past each other" : "it overshoots, as it does between unevenly spaced points"}.`,
    remedies: [rail.kind === "catmull-rom" ? remedies.CENTRIPETAL : remedies.TO_C2],
  };
}

/** With no look keyed, a keyed rider looks ahead with a level horizon. */
function looksLevel({ orientation, points }: Rail): boolean {
  return orientation === "level" || (orientation === "keyed" && !points.some(({ look }) => look));
}

function verticals({ rail, journey }: Subject): Fault | null {
  const spots = rail.rider === "camera" && looksLevel(rail) ? findVerticals(journey) : [];
  if (spots.length === 0) return null;
  return {
    spots,
    extent: "the horizon is lost",
    symptom: `The view can spin round after ${named(spots)}.`,
    cause:
      "The path is within 5° of vertical there, where a level horizon has no direction to keep.",
    remedies: [remedies.NO_TWIST],
  };
}

function fastTurn(subject: Subject): Fault | null {
  const { preset, scenario, rail, journey } = subject;
  if (rail.rider !== "camera") return null;
  const followsPath = looksLevel(rail) || rail.orientation === "minimal";
  const others = followsPath
    ? [jointFault(subject, "direction"), cusps(subject), verticals(subject)]
    : [];
  const explained = others.flatMap((fault) => fault?.spots.map((spot) => spot.time) ?? []);
  const turn = fastestTurn(preset, scenario, journey, explained);
  const allowed = tolerancesOf(rail).angularSpeed;
  if (turn.speed <= allowed) return null;
  const speed = `${formatNumber(turn.speed)}°/s`;
  const isUniform = followsPath && rail.kind === "catmull-rom" && rail.alpha < 0.5;
  return {
    spots: [turn],
    extent: `it turns at ${speed}`,
    symptom: `The view swings too fast after ${named([turn])}.`,
    cause: `It turns at ${speed}, and ${formatNumber(allowed)}°/s is allowed.`,
    remedies: [
      ...(isUniform ? [remedies.CENTRIPETAL] : []),
      // A frame averages a sharp bend, so slowing down can show it to be sharper still.
      [1, 1.5, 2.5].map((extra) =>
        remedies.slower(rail, (extra * SLOWING_MARGIN * turn.speed) / allowed),
      ),
    ],
  };
}

function abruptEnds({ rail, journey }: Subject): Fault | null {
  // A loop at a steady pace has no start or end.
  if (rail.comfort !== "vr" || (rail.closed && rail.easing === "linear")) return null;
  const tolerances = tolerancesOf(rail);
  const ends = ([0, 1] as const).flatMap((end) => {
    const jumps = endJumps(journey, end);
    const check = (["speed", "acceleration"] as const).find(
      (each) => jumps[each] > tolerances[each],
    );
    if (!check) return [];
    const point = rail.closed ? 0 : end * (rail.points.length - 1);
    const extent = `${check} jumps by ${withUnit(jumps[check], JOINT_WORDS[check].unit)}`;
    return { point, time: end * journey.config.duration, extent, verb: end ? "stops" : "starts" };
  });
  if (ends.length === 0) return null;
  return {
    spots: ends,
    extent: ends[0].extent,
    symptom: `The ${rail.rider} ${listInWords(ends.map((end) => end.verb))} with a jolt, which sickens in VR.`,
    cause: `As it ${ends[0].verb}, its ${ends[0].extent}.`,
    remedies: [remedies.SMOOTHERSTEP],
  };
}

function repeats({ rail, journey }: Subject): Fault | null {
  const spots = findRepeats(rail, journey).map((point) => ({ point, time: 0 }));
  if (spots.length === 0) return null;
  return {
    spots,
    isUnfelt: true,
    extent: "points repeat",
    symptom: `The rail repeats itself at ${named(spots)}.`,
    cause:
      "Camfeel counts a repeated point once, and leaves out any loop between its handles. In an engine it can make a segment of no length, where the camera may stall or spin.",
    remedies: [remedies.withoutRepeats(rail)],
  };
}

/** Each finding's id, with what looks for it. */
export const FAULTS: Record<string, (subject: Subject) => Fault | null> = {
  ...Object.fromEntries(
    CHECKS.map((check) => [`rail-${check}-jump`, (subject: Subject) => jointFault(subject, check)]),
  ),
  "rail-cusp": cusps,
  "rail-vertical": verticals,
  "rail-fast-turn": fastTurn,
  "rail-abrupt-end": abruptEnds,
  "rail-repeated-point": repeats,
};
