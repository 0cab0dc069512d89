import { formatLength, formatSeconds } from "../../../common/units";
import { lagAt } from "../../measure/metrics";
import { restPitchOf } from "../../measure/picture/faults";
import { spellsWhere } from "../../measure/picture/picture";
import type { Diagnosis, Explanation } from "../finding";
import { tighterFollow } from "../remedies";
import { blame } from "./blame";
import { hardLimits, shorterLeash, widerBounds } from "./remedies";
import { firstThatWorks, type Viewing } from "./viewing";

/** Degrees of roll past which the ground is above the sky. */
const INVERTED = 90;

const isLevel = ({ picture }: Viewing): boolean => picture.shot.peakRoll <= INVERTED;

function explainInversion(viewing: Viewing, frame: number): Explanation {
  const { camera, trace } = viewing.run;
  const isGone = ({ picture }: Viewing): boolean => Math.abs(picture.roll[frame]) <= INVERTED;
  const suspect = blame(viewing, ["bounds", "lookAhead", "deadZone"], trace.t[frame], isGone);
  const gap = formatLength(lagAt(trace, frame));
  const why = {
    bounds: "The bounds stop the camera",
    lookAhead: `Look-ahead takes the camera ${gap} ahead`,
    deadZone: `The dead zone lets the target get ${gap} away`,
    lag: `The camera lags by ${gap}`,
  }[suspect ?? "lag"];
  const side = restPitchOf(camera) <= 0 ? "under" : "over";
  return {
    cause: `${why}, so the target passes ${side} it, and the aim follows it past the vertical.`,
    *remedies() {
      if (suspect === "bounds") yield* widerBounds(viewing);
      yield firstThatWorks(viewing, shorterLeash(camera), isLevel);
      if (!suspect) yield firstThatWorks(viewing, tighterFollow(camera), isLevel);
      yield hardLimits(viewing, "move");
      yield hardLimits(viewing, "turn");
    },
  };
}

export function horizonInverted(viewing: Viewing): Diagnosis | null {
  if (isLevel(viewing)) return null;
  const { run, picture } = viewing;
  const { t } = run.trace;
  const spells = spellsWhere(t, (frame) => Math.abs(picture.roll[frame]) > INVERTED);
  const worst = spells.reduce((a, b) => (b.duration > a.duration ? b : a));
  const seconds = spells.reduce((sum, { duration }) => sum + duration, 0);
  const middle = (worst.first + worst.last) >> 1;
  return {
    id: "horizon-inverted",
    severity: "warning",
    symptom: `The view is upside down for ${formatSeconds(seconds)}.`,
    cause: `It turns over at ${worst.time.toFixed(2)} s.`,
    scenario: run.scenario.name,
    time: t[middle],
    size: seconds,
    explain: () => explainInversion(viewing, middle),
  };
}
