/** Which spells of a fault are worth a finding. */
import { FAULT_BITS, type Fault } from "../../measure/picture/faults";
import { jumpsLeftBehind, latestBy } from "../../measure/picture/jumps";
import type { Spell } from "../../measure/picture/picture";
import type { Run } from "../../scenario/run";
import type { Viewing } from "./viewing";

/** Seconds after a jump or a new room in which a spell may start, and for which it may then last. */
const LEAVING = 0.25;
const CATCHING_UP = 1;

/** A post that passes in under this many seconds, on under this share of the frames, is let pass. */
const GLIMPSE = 0.25;
const FEW_FRAMES = 0.02;

/** Gives the time of the jump of the target that a spell starts with, if there is one. */
export function jumpBefore(run: Run, others: number[] = []): (spell: Spell) => number | null {
  const jumps = jumpsLeftBehind(run).map((time) => run.gameClock.realTime(time));
  const times = [...jumps, ...others].sort((a, b) => a - b);
  return ({ time }) => (time - latestBy(times, time) <= LEAVING ? latestBy(times, time) : null);
}

/** The spells of a fault that a player would mind. */
export function spellsOf({ run, picture }: Viewing, fault: Fault): Spell[] {
  const spells = picture.spells.filter((spell) => spell.fault === fault);
  if (fault === "hidden" && picture.shot.hidden <= FEW_FRAMES)
    return spells.filter(({ duration }) => duration >= GLIMPSE);
  if (fault === "hidden" || fault === "clipped" || spells.length === 0) return spells;
  const rooms = run.scenario.events?.flatMap(({ kind, t }) => (kind === "bounds" ? t : []));
  const jumpOf = jumpBefore(run, rooms);
  const isBack = ({ last, duration }: Spell): boolean =>
    last < run.trace.t.length - 1 && duration <= CATCHING_UP;
  return spells.filter((spell) => jumpOf(spell) === null || !isBack(spell));
}

/** Whether a run has no spell that a player would mind, and meets its goal for that fault. */
export function isCleared(fault: Exclude<Fault, "clipped">): (viewing: Viewing) => boolean {
  return (viewing) => {
    const { maxOffScreen, maxHidden, maxTooClose } = viewing.standards.goals;
    const most = { offScreen: maxOffScreen, hidden: maxHidden, tooClose: maxTooClose }[fault] ?? 1;
    return viewing.picture.shot[fault] <= most && spellsOf(viewing, fault).length === 0;
  };
}

/** Whether another run lacks the fault on the frame that stands for `spell`. */
export function isGoneAt(frame: number, { fault }: Spell): (viewing: Viewing) => boolean {
  return ({ picture }) => (picture.faults[frame] & FAULT_BITS[fault]) === 0;
}
