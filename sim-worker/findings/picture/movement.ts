/** Findings about how the picture moves. */
import {
  capitalised,
  counted,
  formatLength,
  formatPercent,
  formatSeconds,
  withUnit,
} from "../../../common/units";
import { TOP_DOWN } from "../../kernel/rig/aim";
import { lagAt } from "../../measure/metrics";
import { spellsWhere } from "../../measure/picture/picture";
import type { Pop } from "../../measure/picture/pops";
import { viewHeight, viewingDistance } from "../../scenario/viewing";
import { lastAtOrBefore } from "../../kernel/search";
import type { Diagnosis, Explanation } from "../finding";
import { exactSpring, moreDamping, RENDER_INTERPOLATION_ON, tighterFollow } from "../remedies";
import { blame, obstacleAt } from "./blame";
import {
  copingRemedies,
  gentler,
  hardLimits,
  NO_LEASH,
  shorterLead,
  shorterLeash,
  slidingBounds,
} from "./remedies";
import { firstThatWorks, type Viewing } from "./viewing";

/** Seconds. A pop this near in another run is the same one. */
const SAME_MOMENT = 0.1;

/** The share of the view's width by which it may swing back unnoticed. */
const NOTICEABLE_REBOUND = 0.08;

/** Degrees of roll past which the ground is above the sky. */
const INVERTED = 90;

const hasNoPops = ({ picture }: Viewing): boolean => picture.pops.length === 0;

function explainPop(viewing: Viewing, pop: Pop): Explanation {
  const { run } = viewing;
  const { camera, scenario } = run;
  const isGone = ({ picture }: Viewing): boolean =>
    picture.pops.every(({ time }) => Math.abs(time - pop.time) > SAME_MOMENT);
  const suspects = [
    "collision",
    "bounds",
    "maxLag",
    "screen",
    "holdHeight",
    "heading",
    "lookAhead",
  ] as const;
  const suspect = blame(viewing, suspects, pop.time, isGone);
  if (suspect === "collision") {
    const cause = `${capitalised(obstacleAt(run, pop.frame))} comes between the camera and its pivot, and collision moves it in at once.`;
    return { cause, remedies: () => copingRemedies(camera) };
  }
  if (suspect === "bounds") {
    const room = scenario.events?.findLast(
      (event) => event.kind === "bounds" && event.t <= pop.time,
    );
    if (
      room?.kind !== "bounds" ||
      pop.time - room.t > (camera.framing.bounds?.slideTime ?? 0) + SAME_MOMENT
    ) {
      return {
        cause: "It runs into the bounds at full speed, and stops dead.",
        remedies: () => [firstThatWorks(viewing, moreDamping(camera), hasNoPops)],
      };
    }
    return {
      cause: "The game moves the bounds, and the camera has to get inside the new ones.",
      remedies: () => [firstThatWorks(viewing, slidingBounds(), hasNoPops)],
    };
  }
  if (suspect === "maxLag") {
    const cause = `It reaches its limit on lag, ${formatLength(camera.follow.maxLag ?? 0)}, and is yanked along.`;
    return {
      cause,
      remedies: () => [firstThatWorks(viewing, tighterFollow(camera), hasNoPops), NO_LEASH],
    };
  }
  if (suspect === "screen") {
    return {
      cause: "The target rushes at a hard limit of its framing, and the camera is dragged along.",
      remedies: () => [firstThatWorks(viewing, tighterFollow(camera), hasNoPops)],
    };
  }
  const asSpring = (): ReturnType<typeof exactSpring>[] => [
    exactSpring(camera),
    RENDER_INTERPOLATION_ON,
  ];
  if (suspect) {
    const cause = {
      holdHeight: "The target lands at a new height, and the camera rushes to it.",
      heading: "The heading swings the camera round too abruptly.",
      lookAhead: "Look-ahead throws it forward when the target's speed changes.",
    }[suspect];
    return {
      cause,
      remedies: () => [firstThatWorks(viewing, gentler(camera, suspect), hasNoPops), ...asSpring()],
    };
  }
  const cause = `The follow is too abrupt for this target: the camera's velocity changes by ${withUnit(pop.change, "m/s")}.`;
  return { cause, step: "stiffness", remedies: asSpring };
}

export function cameraPop(viewing: Viewing): Diagnosis | null {
  const { run, picture } = viewing;
  const { pops } = picture;
  if (pops.length === 0) return null;
  const worst = pops.reduce((a, b) => (b.change > a.change ? b : a));
  const others = pops.length > 1 ? ` There are ${counted(pops.length, "such pop")} in all.` : "";
  return {
    id: "camera-pop",
    severity: "warning",
    symptom: `The camera jumps ${formatLength(worst.distance)} in one frame.${others}`,
    cause: "",
    scenario: run.scenario.name,
    time: worst.time,
    size: worst.change,
    explain: () => explainPop(viewing, worst),
  };
}

/** A rebound as a share of the view's width, at the target. */
function reboundShare({ run: { camera }, picture }: Viewing): number {
  const { lens, framing } = camera;
  const width = lens.aspect * viewHeight(lens, viewingDistance(framing.offset));
  return (picture.rebound?.distance ?? 0) / width;
}

export function rebound(viewing: Viewing): Diagnosis | null {
  const { run, picture } = viewing;
  const { camera, trace } = run;
  const isGone = (each: Viewing): boolean => reboundShare(each) <= NOTICEABLE_REBOUND;
  if (!picture.rebound || isGone(viewing)) return null;
  const { distance, stoppedAt, time } = picture.rebound;
  const explain = (): Explanation => {
    const past = lagAt(trace, lastAtOrBefore(trace.t, time));
    if (blame(viewing, ["lookAhead"], Infinity, isGone)) {
      const reach = Math.min(camera.framing.lookAhead?.maxDistance ?? Infinity, 2 * past);
      return {
        cause: `Look-ahead has taken it ${formatLength(past)} past the target, and gives that lead up.`,
        remedies: () => [firstThatWorks(viewing, shorterLead(camera, reach), isGone)],
      };
    }
    return {
      cause: `Its speed carries it ${formatLength(past)} past the target, and the spring pulls it back.`,
      step: "damping",
      *remedies() {
        yield firstThatWorks(viewing, moreDamping(camera), isGone);
        yield firstThatWorks(viewing, tighterFollow(camera), isGone);
      },
    };
  };
  return {
    id: "rebound",
    severity: "warning",
    symptom: `The view swings back ${formatLength(distance)} after the target stops.`,
    cause: `The stop is at ${stoppedAt.toFixed(2)} s, and the swing is ${formatPercent(reboundShare(viewing))} of the picture's width.`,
    scenario: run.scenario.name,
    time,
    size: distance,
    explain,
  };
}

export function horizonInverted(viewing: Viewing): Diagnosis | null {
  const { run, picture } = viewing;
  const { camera, trace } = run;
  const [x, y, z] = camera.framing.aimOffset.map(
    (each, axis) => each - camera.framing.offset[axis],
  );
  const isLevel = (each: Viewing): boolean => each.picture.shot.peakRoll <= INVERTED;
  // A top-down view has no horizon: it keeps the top of its screen.
  if (isLevel(viewing) || Math.abs(Math.atan2(y, Math.hypot(x, z))) >= TOP_DOWN) return null;
  const spells = spellsWhere(trace.t, (frame) => Math.abs(picture.roll[frame]) > INVERTED);
  const worst = spells.reduce((a, b) => (b.duration > a.duration ? b : a));
  const seconds = spells.reduce((sum, { duration }) => sum + duration, 0);
  const middle = (worst.first + worst.last) >> 1;
  return {
    id: "horizon-inverted",
    severity: "warning",
    symptom: `The view is upside down for ${formatSeconds(seconds)}.`,
    cause: `From ${worst.time.toFixed(2)} s the camera lags by ${formatLength(lagAt(trace, middle))}, so the target passes ${y < 0 ? "under" : "over"} it, and the aim follows it past the vertical.`,
    scenario: run.scenario.name,
    time: trace.t[middle],
    size: seconds,
    *remedies() {
      yield firstThatWorks(viewing, shorterLeash(camera), isLevel);
      yield firstThatWorks(viewing, tighterFollow(camera), isLevel);
      yield hardLimits(viewing, "move");
    },
  };
}
