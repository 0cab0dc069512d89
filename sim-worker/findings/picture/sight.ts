/** Findings about how well the target can be seen. */
import { formatAspect } from "../../../common/aspect";
import {
  capitalised,
  formatLength,
  formatPercent,
  formatSeconds,
  withUnit,
} from "../../../common/units";
import { CENTRE_SHARE } from "../../kernel/rig/screen";
import { lastAtOrBefore } from "../../kernel/search";
import { Vec3 } from "../../kernel/vec3";
import { lagAt } from "../../measure/metrics";
import { FAULT_BITS, type Fault } from "../../measure/picture/faults";
import { judgeFrame, sightFor, type Spell } from "../../measure/picture/picture";
import { jumpsLeftBehind } from "../../measure/picture/pops";
import { readVector } from "../../scenario/trace";
import { together, type Diagnosis, type Explanation } from "../finding";
import { higherLimit, tighterFollow } from "../remedies";
import { blame, obstacleAt } from "./blame";
import {
  AIM_AT_TARGET,
  bothHardLimits,
  COLLISION_ON,
  copingRemedies,
  furtherBack,
  restingPlace,
  shorterLeash,
  widerBounds,
  widerSphere,
} from "./remedies";
import { firstThatWorks, type Viewing } from "./viewing";

/** Seconds after a jump or a new room in which the target may leave the picture, and by which it must be back. */
const LEAVING = 0.25;
const CATCHING_UP = 1;

/** A post that passes in under this many seconds, on under this share of the frames, is let pass. */
const GLIMPSE = 0.25;
const FEW_FRAMES = 0.02;

/** The spells of a fault that a player would mind. */
function spellsOf({ run, picture }: Viewing, fault: Fault): Spell[] {
  const spells = picture.spells.filter((spell) => spell.fault === fault);
  if (fault === "hidden" && picture.shot.hidden <= FEW_FRAMES)
    return spells.filter(({ duration }) => duration >= GLIMPSE);
  if (fault !== "offScreen" || spells.length === 0) return spells;
  const rooms = run.scenario.events?.filter(({ kind }) => kind === "bounds") ?? [];
  const jumps = jumpsLeftBehind(run)
    .map((time) => run.gameClock.realTime(time))
    .concat(rooms.map(({ t }) => t))
    .sort((a, b) => a - b);
  return spells.filter(({ time, duration, last }) => {
    const jump = jumps[lastAtOrBefore(jumps, time + 1e-9)];
    const isBack = last < run.trace.t.length - 1 && duration <= CATCHING_UP;
    return !(time - jump <= LEAVING && isBack);
  });
}

function isCleared(fault: Fault): (viewing: Viewing) => boolean {
  return (viewing) => spellsOf(viewing, fault).length === 0;
}

/** Whether another run lacks the fault on the frame that stands for `spell`. */
function isGoneAt(frame: number, { fault }: Spell): (viewing: Viewing) => boolean {
  return ({ picture }) => (picture.faults[frame] & FAULT_BITS[fault]) === 0;
}

type Explain = (viewing: Viewing, frame: number, spell: Spell) => Explanation;

const explainOffScreen: Explain = (viewing, frame, spell) => {
  const { run } = viewing;
  const { follow, framing, collision } = run.camera;
  const limits = (): ReturnType<typeof bothHardLimits> => bothHardLimits(viewing);
  const orLimits = (cause: string): Explanation => ({ cause, remedies: limits });
  if (!restingPlace(viewing).every((each) => Math.abs(each) <= 1)) {
    const cause = "The camera does not point at the target, even when it stands still.";
    return { cause, remedies: () => [...(framing.screen ? [] : [AIM_AT_TARGET]), ...limits()] };
  }
  const lag = formatLength(lagAt(run.trace, frame));
  const suspects = ["bounds", "collision", "maxSpeed", "screen", "orbit"] as const;
  const others = ["lookAhead", "deadZone", "holdHeight", "heading", "aim"] as const;
  switch (blame(viewing, [...suspects, ...others], run.trace.t[frame], isGoneAt(frame, spell))) {
    case "bounds":
      return {
        cause: "The bounds stop the camera, and the target goes on without it.",
        remedies: () => [widerBounds(viewing), ...limits()],
      };
    case "collision":
      return {
        cause: `Collision pulls the camera in, away from ${obstacleAt(run, frame)}, and from there it looks past the target.`,
        remedies: () => [...(collision ? copingRemedies(run.camera) : []), ...limits()],
      };
    case "maxSpeed":
      return {
        cause: `The velocity limit of ${withUnit(follow.maxSpeed ?? 0, "m/s")} leaves the camera ${lag} behind.`,
        step: "limit",
        remedies: () => [
          firstThatWorks(viewing, higherLimit(run.camera), isCleared("offScreen")),
          ...limits(),
        ],
      };
    case "screen":
      return orLimits("The hard limits of its framing on screen reach past the picture's edge.");
    case "orbit":
      return orLimits("The player's look turns the view away from the target.");
    case "lookAhead":
      return orLimits(`Look-ahead takes the camera ${lag} from the target.`);
    case "deadZone":
      return orLimits(`The dead zone lets the target get ${lag} away.`);
    case "holdHeight":
      return orLimits("Hold height keeps the camera level while the target rises or falls.");
    case "heading":
      return orLimits("The heading swings the view away from the target.");
    case "aim":
      return orLimits("The aim spring turns too slowly to keep up.");
    case undefined:
      return {
        cause: `The camera trails ${lag} behind it, which is further than the picture reaches.`,
        step: "stiffness",
        *remedies() {
          yield* limits();
          yield firstThatWorks(viewing, tighterFollow(run.camera), isCleared("offScreen"));
        },
      };
  }
};

/** What is in the way on a frame, in words. */
function blockerAt({ run, standards }: Viewing, frame: number): string {
  const sight = sightFor(run, standards);
  judgeFrame(sight, run.trace, frame);
  return run.level?.nameAt(sight.blockedAt) ?? "the level";
}

function collisionOn({ run }: Viewing): Explanation["remedies"] {
  const coping = copingRemedies(run.camera).map((each) => together([COLLISION_ON, each]));
  return () => [COLLISION_ON, ...coping];
}

const explainHidden: Explain = (viewing, frame) => {
  const { camera } = viewing.run;
  const blocker = `${capitalised(blockerAt(viewing, frame))} is in the way.`;
  if (camera.lens.projection !== "perspective")
    return {
      cause: `${blocker} An orthographic view cannot look round it, so fade it or move it.`,
    };
  if (!camera.collision) {
    const cause = `${blocker} Collision is off, so the camera passes behind and through things.`;
    return { cause, remedies: collisionOn(viewing) };
  }
  return {
    cause: `${blocker} Collision keeps only the pivot in sight, and not the target's body.`,
    remedies: () => copingRemedies(camera),
  };
};

function distanceToCentre({ run: { camera, trace } }: Viewing, frame: number): number {
  const centre = readVector(new Vec3(), trace.target, frame);
  centre.y += camera.framing.targetHeight * CENTRE_SHARE;
  return centre.subtract(centre, readVector(new Vec3(), trace.position, frame)).length();
}

const explainTooClose: Explain = (viewing, frame, spell) => {
  const { run } = viewing;
  const near = `${formatLength(distanceToCentre(viewing, frame))} from the target's centre`;
  const suspect = blame(
    viewing,
    ["collision", "bounds"],
    run.trace.t[frame],
    isGoneAt(frame, spell),
  );
  if (suspect === "collision") {
    const cause = `Collision pulls it in, away from ${obstacleAt(run, frame)}, until it is ${near}.`;
    return { cause, remedies: () => copingRemedies(run.camera) };
  }
  if (suspect === "bounds")
    return { cause: `The bounds hold it ${near}.`, remedies: () => [widerBounds(viewing)] };
  const ladders = [shorterLeash(run.camera), tighterFollow(run.camera), furtherBack(run.camera)];
  const lag = lagAt(run.trace, frame);
  return {
    cause:
      lag > 0.1
        ? `It lags by ${formatLength(lag)}, so the target runs into it and it is ${near}.`
        : `Its offset puts it ${near}.`,
    *remedies() {
      for (const edits of ladders) yield firstThatWorks(viewing, edits, isCleared("tooClose"));
    },
  };
};

const explainClipped: Explain = (viewing, frame) => {
  const { run, standards } = viewing;
  const { collision } = run.camera;
  const sight = sightFor(run, standards);
  judgeFrame(sight, run.trace, frame);
  const wall = `Its near plane cuts ${run.level?.nameAt(sight.eye)}.`;
  if (!collision) return { cause: `${wall} Collision is off.`, remedies: collisionOn(viewing) };
  const reach = sight.nearReach();
  return reach > collision.radius
    ? {
        cause: `${wall} The plane's corners are ${formatLength(reach)} from the camera, and collision keeps only ${formatLength(collision.radius)} clear.`,
        remedies: () => [widerSphere(reach)],
      }
    : {
        cause: `${wall} The target is inside it, or in a gap too narrow for the collision sphere.`,
      };
};

const KINDS: Record<Fault, { id: string; symptom: string; explain: Explain }> = {
  offScreen: {
    id: "target-off-screen",
    symptom: "The target is off screen",
    explain: explainOffScreen,
  },
  hidden: { id: "target-hidden", symptom: "The level hides the target", explain: explainHidden },
  tooClose: {
    id: "camera-too-close",
    symptom: "The camera is almost inside the target",
    explain: explainTooClose,
  },
  clipped: {
    id: "camera-clipped",
    symptom: "The player sees through a wall",
    explain: explainClipped,
  },
};

/** The frame that shows a spell best: its middle, or the nearest that the camera comes. */
function tellingFrame(viewing: Viewing, { fault, first, last }: Spell): number {
  let best = (first + last) >> 1;
  for (let frame = first; fault === "tooClose" && frame <= last; frame++) {
    if (distanceToCentre(viewing, frame) < distanceToCentre(viewing, best) - 1e-3) best = frame;
  }
  return best;
}

/** With `always`, a fault that would be let pass is named too, since a goal counts it. */
export function sightFault(viewing: Viewing, fault: Fault, always = false): Diagnosis | null {
  const { run, picture } = viewing;
  const minded = spellsOf(viewing, fault);
  const spells =
    always && minded.length === 0 ? picture.spells.filter((each) => each.fault === fault) : minded;
  if (spells.length === 0) return null;
  const worst = spells.reduce((a, b) => (b.duration > a.duration ? b : a));
  const frame = tellingFrame(viewing, worst);
  const { id, symptom, explain } = KINDS[fault];
  const { collision, lens } = run.camera;
  const shape = fault === "offScreen" ? ` at ${formatAspect(lens.aspect)}` : "";
  const long = spells.length > 1 ? "The longest spell lasts" : "It lasts";
  const wasViewBlocked = fault === "hidden" && !collision && lens.projection === "perspective";
  return {
    id,
    ...(wasViewBlocked && { formerId: "view-blocked" }),
    severity: "warning",
    symptom: `${symptom} for ${formatPercent(picture.shot[fault])} of the time${shape}.`,
    cause: `${long} ${formatSeconds(worst.duration)}, from ${worst.time.toFixed(2)} s.`,
    scenario: run.scenario.name,
    time: run.trace.t[frame],
    size: picture.shot[fault],
    explain: () => explain(viewing, frame, worst),
  };
}
