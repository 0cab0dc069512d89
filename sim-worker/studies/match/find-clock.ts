/** Whether a recorded camera steps once a frame or on a fixed tick, and on which. */
import { minimise } from "../../kernel/minimise";
import {
  fitLaw,
  followAt,
  formsOf,
  judge,
  LAWS,
  ROUNDING,
  simplest,
  type Evidence,
  type Form,
  type Found,
  type Guess,
} from "./fit-law";
import { frameClock, tickClock, type Clock, type Tick } from "./model";

/** Hz, the likeliest first. The log's own frame rate goes before them all. */
const COMMON_RATES = [60, 50, 30, 120, 100, 90, 64, 128, 72, 75, 40, 25, 24, 20, 144, 240];

/** Hz. A delay may suggest any other rate between these. Faster ones are too alike to tell apart. */
const OTHER_RATES = { min: 10, max: 100 };

/** A tick this fast stands for a camera that moves all the time, as one with substeps nearly does. */
const CONTINUOUS: Tick = { hz: 1000, interpolate: true, phase: 0 };

/** A spring with this much damping is exponential decay under another name. */
const NO_SPRING = 20;

/** Where the ticks may fall among the frames, for a first look. */
const PHASES = Array.from({ length: 6 }, (_, at) => at / 6);

/** Of each form's ticks, how many are fitted in full after that look. */
const SHORTLIST = 2;

/** With a free delay, a law that leaves this many times another's is not saved by any tick. */
const HOPELESS = 3;

/** A leftover under this many times another's differs from it only by chance. */
const AS_GOOD = 1.005;

/** `rank` is lower for the timestep that a game is likelier to have. */
type Trial = Guess & { tick: Tick; rank: number };

function least<Each extends { leftover: number }>(guesses: Each[], count: number): Each[] {
  return guesses.toSorted((a, b) => a.leftover - b.leftover).slice(0, count);
}

/** A law's numbers, with one more that sets its clock. That one comes first in `start`. */
function fitWithClock(
  evidence: Evidence,
  form: Form,
  clockAt: (value: number) => Clock,
  start: number[],
  firstStep: number,
): Found {
  const at = ([value, ...numbers]: number[]): Guess =>
    judge(evidence, followAt(form, numbers), clockAt(value));
  const steps = start.map((_, index) => (index === 0 ? firstStep : 0.05));
  const point = minimise((each) => at(each).leftover, start, steps, 50 * start.length);
  return { ...at(point), point };
}

/** An interpolated tick shows one tick late. Holding the target still through it wins half back. */
function ratesSuggested(delay: number, { law }: Form, frame: number): number[] {
  const hz = Math.round(1 / (law === "spring" ? delay : 2 * delay - frame));
  return [hz, hz - 1, hz + 1].filter((each) => each >= OTHER_RATES.min && each <= OTHER_RATES.max);
}

/** A free delay stands in for a tick of any rate, and brings a law's numbers near their own. */
function withFreeDelay(evidence: Evidence, { follow, point }: Found): Found[] {
  const late = (delay: number): Clock => frameClock(evidence.pair, delay);
  const [form] = formsOf(follow.law);
  const plain = fitWithClock(evidence, form, late, [0, ...point.slice(0, 2)], 0.01);
  if (follow.law !== "spring") return [plain];
  const fed = fitWithClock(evidence, form, late, [...plain.point, point[2] ?? 0.1], 0.01);
  return [...new Set([plain, simplest([plain, fed])])];
}

/** The most promising ticks for a fit with a free delay, each fitted in full. */
function tryTicks(evidence: Evidence, { follow: { law }, point }: Found, frame: number): Trial[] {
  const { pair } = evidence;
  const [delay, ...numbers] = point;
  const forms = formsOf(law);
  const fps = Math.max(1, Math.round(1 / frame));
  const rates = [...new Set([fps, ...COMMON_RATES, ...ratesSuggested(delay, forms[0], frame)])];
  const glances = [true, false].flatMap((interpolate) =>
    rates.flatMap((hz, order) => {
      // Shown as it is, a tick that keeps time with the frames is one step a frame, or more.
      if (!interpolate && hz % fps === 0) return [];
      const clocks = PHASES.map((phase) => {
        const tick = { hz, interpolate, phase };
        return { tick, clock: tickClock(pair, tick) };
      });
      return forms.flatMap((form, held) => {
        // Feed-forward or a held target can make up for too slow a tick, so a plain fit goes first.
        const extras = Number(!interpolate) + held + Number(numbers.length > 2);
        const rank = extras + order / rates.length;
        const follow = followAt(form, numbers);
        return least(
          clocks.map(({ tick, clock }) => ({ ...judge(evidence, follow, clock), tick, rank })),
          1,
        );
      });
    }),
  );
  // A delay and a heavy damping look alike, so the log's own rate is always tried.
  const shortlist = forms.flatMap(({ targetSampling }) =>
    least(
      glances.filter(({ follow }) => follow.targetSampling === targetSampling),
      SHORTLIST,
    ),
  );
  return [...new Set([glances[0], ...shortlist])].map((trial) => {
    const { follow, tick } = trial;
    const clockAt = (phase: number): Clock => tickClock(pair, { ...tick, phase });
    return { ...trial, ...fitWithClock(evidence, follow, clockAt, [tick.phase, ...numbers], 0.08) };
  });
}

/** The clock that best explains the log under any law. `frame` is a usual frame's seconds. */
export function findClock(evidence: Evidence, frame: number): Clock {
  const { pair } = evidence;
  const eachFrame = LAWS.map((law) => fitLaw(evidence, law, frameClock(pair))).filter(
    ({ follow }) => Number(follow.dampingRatio) < NO_SPRING,
  );
  const isDecay = eachFrame.length < LAWS.length;
  const delayed = eachFrame
    // On a tick, these two are exponential decay.
    .filter(({ follow }) => follow.law !== "lerp" && follow.law !== "interp-to")
    .map((fit) => withFreeDelay(evidence, fit));
  const hopeless = HOPELESS * least(delayed.flat(), 1)[0].leftover + ROUNDING;
  const trials = delayed
    .filter((fits) => fits.some(({ leftover }) => leftover <= hopeless))
    .flat()
    .flatMap((fit) => tryTicks(evidence, fit, frame));
  const bar = AS_GOOD * least(trials, 1)[0].leftover + ROUNDING;
  const [likeliest] = trials
    .filter(({ leftover }) => leftover <= bar)
    .sort((a, b) => a.rank - b.rank || a.leftover - b.leftover);
  const continuous = isDecay ? [fitLaw(evidence, "exponential", tickClock(pair, CONTINUOUS))] : [];
  return simplest<Guess>([...least(eachFrame, 1), likeliest, ...continuous]).clock;
}
