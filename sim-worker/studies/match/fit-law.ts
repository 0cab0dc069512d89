/** The numbers of one law that leave the least over. */
import { clamp } from "../../../common/scale";
import { followSchema, LAW_STRENGTH, type Follow, type Law } from "../../../presets/schema/follow";
import { minimise } from "../../kernel/minimise";
import { goldenMinimum } from "../../kernel/search";
import { followSettings } from "../../scenario/camera-settings";
import { fitAxes, type Clock, type Pair } from "./model";

/** A further parameter must cut the leftover to this share to be believed. */
const WORTHWHILE = 0.95;

/** Metres. Leftovers this close differ only by the rounding of a log. */
export const ROUNDING = 1e-5;

/** Where two are as good, the earlier is preferred. At one frame rate the first three are one law. */
export const LAWS: Law[] = ["exponential", "interp-to", "lerp", "smooth-damp", "spring"];

const DEFAULTS = followSchema.parse({});

/** The part of a log that a fit is judged on. */
export interface Evidence {
  pair: Pair;
  axes: readonly number[];
}

/** A law, less its numbers. */
export type Form = Pick<Follow, "law" | "targetSampling">;

export interface Guess {
  follow: Follow;
  clock: Clock;
  /** Metres: the root mean square of what is left over. */
  leftover: number;
}

/** A guess, and its numbers as they are searched: the strength's log, the damping's, and feed-forward. */
export type Found = Guess & { point: number[] };

export function formsOf(law: Law): Form[] {
  const plain: Form = { law, targetSampling: "linear" };
  return law === "spring" ? [plain, { law, targetSampling: "hold" }] : [plain];
}

export function judge({ pair, axes }: Evidence, follow: Follow, clock: Clock): Guess {
  const fits = fitAxes(pair, followSettings(follow), clock, axes);
  const squared = fits.reduce((sum, fit) => sum + fit.squaredError, 0);
  return { follow, clock, leftover: Math.sqrt(squared / pair.t.length) };
}

/** The first, unless a later one explains much more. */
export function simplest<Each extends { leftover: number }>(guesses: Each[]): Each {
  return guesses.reduce((holder, each) =>
    each.leftover < WORTHWHILE * holder.leftover - ROUNDING ? each : holder,
  );
}

export function followAt(
  { law, targetSampling }: Form,
  [strength, ratio = 0, feedForward = 0]: number[],
): Follow {
  const { key, field } = LAW_STRENGTH[law];
  return {
    ...DEFAULTS,
    law,
    targetSampling,
    [key]: clamp(Math.exp(strength), field.min, field.max),
    dampingRatio: clamp(Math.exp(ratio), 0, 100),
    feedForward: clamp(feedForward, 0, 1),
  };
}

/** The best numbers near `start`. */
export function refine(evidence: Evidence, form: Form, clock: Clock, start: number[]): Found {
  const at = (point: number[]): Guess => judge(evidence, followAt(form, point), clock);
  const steps = start.map(() => 0.2);
  const point = minimise((each) => at(each).leftover, start, steps, 60 * start.length);
  return { ...at(point), point };
}

/** The simplest form of `law` on `clock`. A spring gains feed-forward, or holds its target, only if that explains much more. */
export function fitLaw(evidence: Evidence, law: Law, clock: Clock): Found {
  const { field } = LAW_STRENGTH[law];
  const { min = field.min, max = field.max } = field.slider ?? {};
  const forms = formsOf(law);
  const at = (strength: number): Guess => judge(evidence, followAt(forms[0], [strength]), clock);
  const strength = goldenMinimum(
    Math.log(min / 10),
    Math.log(Math.min(field.max, max * 4)),
    (each) => at(each).leftover,
  );
  if (law !== "spring") return { ...at(strength), point: [strength] };
  const plain = forms.map((form) => refine(evidence, form, clock, [strength, 0]));
  const fed = plain.map(({ follow, point }) => refine(evidence, follow, clock, [...point, 0]));
  return simplest([...plain, ...fed]);
}
