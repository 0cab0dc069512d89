import { InputError } from "../../../presets/input-error";
import type { Triple } from "../../../presets/schema/field";
import { followSchema, LAW_STRENGTH, type Follow, type Law } from "../../../presets/schema/follow";
import { minimise } from "../../kernel/minimise";
import { goldenMinimum } from "../../kernel/search";
import { followLaw } from "../../scenario/rig-config";
import { roundToDigits } from "../../units";
import { AXES } from "../stability";
import { fitAxis, type AxisFit, type Pair } from "./model";

/** A further parameter must cut the leftover to this share to be believed. */
const WORTHWHILE = 0.95;

/** A leftover under this many times another's differs from it only by chance. */
const AS_GOOD = 1.005;

/** Metres. A leftover this small is the rounding of a log, and nothing beats it. */
const PERFECT = 1e-5;

/** Where two are as good, the earlier is preferred. At one frame rate the first three are one law. */
const LAWS: Law[] = ["exponential", "interp-to", "lerp", "smooth-damp", "spring"];

const DEFAULTS = followSchema.parse({});

export interface LawFit {
  follow: Follow;
  /** Seconds by which the camera shows late, as one on an interpolated fixed tick does. */
  delay: number;
  offset: Triple;
  /** Metres: the root mean square of what is left over. */
  leftover: number;
  axes: AxisFit[];
}

type Guess = { change: Partial<Follow>; delay: number };

function evaluate(pair: Pair, { change, delay }: Guess, axes: readonly number[]): AxisFit[] {
  const law = followLaw({ ...DEFAULTS, ...change });
  return axes.map((axis) => fitAxis(pair, law, axis, delay));
}

function leftoverOf(pair: Pair, guess: Guess, axes: readonly number[]): number {
  return Math.sqrt(
    evaluate(pair, guess, axes).reduce((sum, fit) => sum + fit.squaredError, 0) / pair.t.length,
  );
}

function beats(challenger: number, holder: number): boolean {
  return holder > PERFECT && challenger < WORTHWHILE * holder;
}

/** The simplest form of `law` that explains `axes`: plain, or with a delay, or with feed-forward too. */
function fitLaw(pair: Pair, law: Law, axes: readonly number[]): Guess {
  const { key, field } = LAW_STRENGTH[law];
  const within = (value: number, low: number, high: number): number =>
    Math.min(high, Math.max(low, value));
  const guessOf = ([strength, ...rest]: number[]): Guess => {
    const [ratio = 0, delay = 0, feedForward = 0] = law === "spring" ? rest : [0, ...rest];
    const change = { law, [key]: within(Math.exp(strength), field.min, field.max) };
    const spring = {
      dampingRatio: within(Math.exp(ratio), 0, 100),
      feedForward: within(feedForward, 0, 1),
    };
    return {
      change: law === "spring" ? { ...change, ...spring } : change,
      delay: within(delay, -0.05, 0.25),
    };
  };
  const cost = (point: number[]): number => leftoverOf(pair, guessOf(point), axes);
  const { min = field.min, max = field.max } = field.slider ?? {};
  const strength = goldenMinimum(
    Math.log(min / 10),
    Math.log(Math.min(field.max, max * 4)),
    (log) => cost([log]),
  );
  const steps = law === "spring" ? [0.3, 0.3, 0.01, 0.2] : [0.1, 0.01];
  let point = law === "spring" ? minimise(cost, [strength, 0], steps.slice(0, 2)) : [strength];
  let best = point;
  while (point.length < steps.length && cost(best) > PERFECT) {
    point = minimise(cost, [...point, 0], steps.slice(0, point.length + 1), 100 * point.length);
    if (beats(cost(point), cost(best))) best = point;
  }
  // A delay and a heavy damping look alike. One of just a frame is far likelier than one near it.
  const frame = pair.t[pair.t.length - 1] / (pair.t.length - 1);
  const delayAt = law === "spring" ? 2 : 1;
  if (!(Math.abs(best[delayAt] - frame) < frame / 5)) return guessOf(best);
  const late = (others: number[]): number[] => others.toSpliced(delayAt, 0, frame);
  const others = best.toSpliced(delayAt, 1);
  const snapped = late(
    minimise(
      (each) => cost(late(each)),
      others,
      others.map(() => 0.02),
    ),
  );
  return guessOf(cost(snapped) < AS_GOOD * cost(best) ? snapped : best);
}

function rounded(change: Partial<Follow>): Partial<Follow> {
  return JSON.parse(
    JSON.stringify(change, (_, value) =>
      typeof value === "number" ? roundToDigits(value, 5) : value,
    ),
  );
}

/** One value for each axis, if that explains much more. An axis that never moves keeps the shared one. */
function splitByAxis(pair: Pair, shared: Guess, moving: number[]): Guess {
  if (moving.length < 2 || leftoverOf(pair, shared, moving) <= PERFECT) return shared;
  const own = AXES.map((axis) =>
    moving.includes(axis) ? fitLaw(pair, shared.change.law ?? "spring", [axis]) : shared,
  );
  const values = Object.entries(shared.change).map(([key, value]) => [
    key,
    key === "law" ? value : own.map(({ change }) => change[key as keyof Follow]),
  ]);
  const splits = own.map(({ delay }): Guess => ({ change: Object.fromEntries(values), delay }));
  const [split] = splits.sort((a, b) => leftoverOf(pair, a, moving) - leftoverOf(pair, b, moving));
  return beats(leftoverOf(pair, split, moving), leftoverOf(pair, shared, moving)) ? split : shared;
}

/** Every law's best fit, the most convincing first. */
export function fitLaws(pair: Pair, onProgress?: (share: number) => void): LawFit[] {
  const spans = AXES.map((axis) => {
    const gaps = pair.target[axis].map((value, at) => value - pair.camera[axis][at]);
    return gaps.reduce((a, b) => Math.max(a, b)) - gaps.reduce((a, b) => Math.min(a, b));
  });
  if (!(Math.max(...spans) > 1e-3)) {
    throw new InputError(
      "The camera keeps one distance from the target all through, so there is no lag to fit. Record some starts and stops.",
    );
  }
  const moving = AXES.filter((axis) => spans[axis] > 0.1 * Math.max(...spans));
  const fits = LAWS.map((law, index): LawFit => {
    onProgress?.(index / (LAWS.length + 3));
    const { change, delay } = splitByAxis(pair, fitLaw(pair, law, moving), moving);
    const guess = { change: rounded(change), delay };
    const axes = evaluate(pair, guess, AXES);
    const offset = axes.map((fit) => Math.round(fit.offset * 1000) / 1000 + 0) as Triple;
    return {
      follow: { ...DEFAULTS, ...guess.change },
      delay,
      offset,
      axes,
      leftover: leftoverOf(pair, guess, AXES),
    };
  });
  const best = fits.reduce((holder, fit) => (beats(fit.leftover, holder.leftover) ? fit : holder));
  return [best, ...fits.filter((fit) => fit !== best).sort((a, b) => a.leftover - b.leftover)];
}
