/** A run's picture, with what the window needs besides to point its faults out. */
import { horizonInverted } from "../../findings/picture/movement";
import { FAULT_BITS } from "../../measure/picture/faults";
import {
  pictureOf,
  spellsWhere,
  type Picture,
  type Spell,
  type Standards,
} from "../../measure/picture/picture";
import type { Pop } from "../../measure/picture/pops";
import type { Run } from "../../scenario/run";

export interface ShownPicture extends Picture {
  /** The share of frames on which the target is neither off screen nor hidden. */
  inView: number;
  upsideDown: Omit<Spell, "fault">[];
}

/** Seconds from a pop's start within which its largest jump is looked for. */
const LONGEST_POP = 0.15;

/** A pop can take several frames, and has the size of its largest jump. That is the one to show. */
function atLargestJump({ speed, pops }: Picture, t: Float64Array, at: number): Pop {
  const pop = pops[at];
  const end = pops[at + 1]?.frame ?? t.length;
  const jump = (frame: number): number => Math.abs(speed[frame] - speed[pop.frame - 1]);
  let frame = pop.frame;
  for (let later = frame + 1; later < end && t[later] - pop.time <= LONGEST_POP; later++) {
    if (jump(later) > Math.max(1.2 * jump(frame), pop.change / 2)) frame = later;
  }
  return { ...pop, frame, time: t[frame] };
}

export function shownPicture(run: Run, standards: Standards): ShownPicture {
  const { t } = run.trace;
  const picture = pictureOf(run, standards);
  const unseen = FAULT_BITS.offScreen | FAULT_BITS.hidden;
  let seen = 0;
  for (let frame = 0; frame < t.length; frame++) if (!(picture.faults[frame] & unseen)) seen++;
  const isInverted = (frame: number): boolean => Math.abs(picture.roll[frame]) > 90;
  return {
    ...picture,
    inView: seen / (t.length || 1),
    pops: picture.pops.map((_, at) => atLargestJump(picture, t, at)),
    upsideDown: horizonInverted({ run, picture, standards }) ? spellsWhere(t, isInverted) : [],
  };
}
