import { enablePatches, produce, produceWithPatches } from "immer";
import { InputError } from "../../common/input-error";
import { editCamera, subjectOf, type Subject } from "../../presets/cameras";
import type { Preset } from "../../presets/schema/preset";
import { listInWords } from "../../common/units";
import { finding, together, type Diagnosis, type Finding, type Fix, type Remedy } from "./finding";

enablePatches();

/** The most remedies that one fix may add to its first, to mend what that one leaves or breaks. */
const MOST_FOLLOW_UPS = 3;

/** An unstable run hides these. They are faults of the game or its level, which no solver causes. */
const HIDDEN_BY_UNSTABLE = ["target-clock-mismatch", "bounds-on-view", "precision-budget"];

/** Scenarios named in a sentence. More are counted. */
const MOST_NAMED = 5;

/** All that is wrong with a camera. */
type Examine = (subject: Subject) => Diagnosis[];

/** Some remedies, the preset that they make, and what then stands in the way of offering them. */
interface Attempt {
  steps: Remedy[];
  changed: Preset;
  left: Diagnosis[];
}

/** The one place where a remedy meets the file. */
function onFile({ apply }: Remedy): (draft: Preset) => void {
  return (draft) => editCamera(draft, (camera) => apply(camera, draft));
}

export function toFix(preset: Preset, remedy: Remedy): Fix {
  const { label, detail } = remedy;
  const [, patches] = produceWithPatches(preset, onFile(remedy));
  return { label, ...(detail && { detail }), patches };
}

function keyOf({ id, goal }: Diagnosis): string {
  return goal ? `${id} ${goal}` : id;
}

function* allRemedies({ remedies, alternatives = [] }: Diagnosis): Generator<Remedy | undefined> {
  for (const each of [remedies, ...alternatives]) yield* each?.() ?? [];
}

/** One diagnosis for a fault that several scenarios show. The worst of them gives the figures. */
export function onceEach(found: readonly (Diagnosis | null)[]): Diagnosis[] {
  const groups = new Map<string, Diagnosis[]>();
  for (const each of found) {
    if (each) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);
  }
  return [...groups.values()].map((group) => {
    if (group.length === 1) return group[0];
    const worst = group.reduce((a, b) => ((b.size ?? 0) > (a.size ?? 0) ? b : a));
    const scenarios = group.flatMap(({ scenario }) => scenario ?? []);
    const names = scenarios.map((name) => `“${name}”`);
    if (names.length > MOST_NAMED + 1)
      names.splice(MOST_NAMED, Infinity, `${names.length - MOST_NAMED} more scenarios`);
    return { ...worst, scenarios, cause: `${worst.cause} It happens in ${listInWords(names)}.` };
  });
}

/** Tries remedies for one diagnosis, by examining the preset that each of them makes. */
class Trial {
  private readonly key: string;

  constructor(
    private readonly preset: Preset,
    private readonly examine: Examine,
    diagnosis: Diagnosis,
    /** The errors that were there before, which a fix need not mend. */
    private readonly standing: readonly string[],
  ) {
    this.key = keyOf(diagnosis);
  }

  /** The first remedy that leaves nothing in the way, or else the nearest, with its follow-ups. */
  best(remedies: Iterable<Remedy | undefined>): Attempt | undefined {
    const first = this.next({ steps: [], changed: this.preset, left: [] }, remedies);
    let latest = first;
    for (let count = 0; latest?.left.length && count < MOST_FOLLOW_UPS; count++) {
      latest = this.next(latest, allRemedies(latest.left[0]));
    }
    return latest?.left.length === 0 ? latest : first;
  }

  clears({ left }: Attempt): boolean {
    return left.every((each) => keyOf(each) !== this.key);
  }

  private next(from: Attempt, remedies: Iterable<Remedy | undefined>): Attempt | undefined {
    let nearest: Attempt | undefined;
    for (const remedy of remedies) {
      const attempt = remedy && this.add(from, remedy);
      if (!attempt) continue;
      if (attempt.left.length === 0) return attempt;
      if (!nearest || this.isNearer(attempt, nearest)) nearest = attempt;
    }
    return nearest;
  }

  private isNearer(attempt: Attempt, than: Attempt): boolean {
    const clears = this.clears(attempt);
    return clears === this.clears(than) ? attempt.left.length < than.left.length : clears;
  }

  private add(from: Attempt, remedy: Remedy): Attempt | undefined {
    const changed = produce(from.changed, onFile(remedy));
    if (changed === from.changed) return undefined;
    try {
      const isInTheWay = (each: Diagnosis): boolean =>
        keyOf(each) === this.key ||
        (each.severity === "error" && !this.standing.includes(keyOf(each)));
      const left = this.examine(subjectOf(changed)).filter(isInTheWay);
      // A remedy that the new one overwrites is no longer part of the fix.
      const made = this.patchesOf([...from.steps, remedy]);
      const isNeeded = (step: Remedy): boolean =>
        this.patchesOf([...from.steps.filter((each) => each !== step), remedy]) !== made;
      return { steps: [...from.steps.filter(isNeeded), remedy], changed, left };
    } catch (error) {
      // The remedy asks for more steps than a check may run.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private patchesOf(steps: Remedy[]): string {
    return JSON.stringify(toFix(this.preset, together(steps)).patches);
  }
}

/**
 * Makes findings of `shown`. A fix is offered only once the preset that it makes has been examined,
 * and has neither that finding nor an error that `all` did not have.
 */
export function withFixes(
  preset: Preset,
  examine: Examine,
  all: readonly Diagnosis[] = examine(subjectOf(preset)),
  shown = all,
): Finding[] {
  const errors = all.filter(({ severity }) => severity === "error").map(keyOf);
  const isUnstable = errors.includes("unstable");
  const standing = isUnstable ? [...errors, ...HIDDEN_BY_UNSTABLE] : errors;
  return shown.map((diagnosis) => {
    const { remedies, alternatives, size: _size, goal: _goal, ...parts } = diagnosis;
    const trial = new Trial(preset, examine, diagnosis, standing);
    const attempts = [remedies, ...(alternatives ?? [])].flatMap(
      (each) => (each && trial.best(each())) ?? [],
    );
    const clearing = attempts.filter((attempt) => trial.clears(attempt));
    // Nothing else can be judged until the rig is stable, so that fix is never held back.
    const offered = clearing.filter(({ left }) => left.length === 0 || parts.id === "unstable");
    const [fix, ...otherFixes] = offered.map(({ steps }) => toFix(preset, together(steps)));
    if (clearing.length > 0 && clearing.every(({ left }) => left.length > 0)) {
      const [{ steps, left }] = clearing;
      const tradeOff = fix
        ? `The shaking hides another error, which will show once it is fixed. ${left[0].symptom}`
        : `“${steps[0].label}” would cure it, but would bring another error. ${left[0].symptom}`;
      parts.advice = [tradeOff, parts.advice].filter(Boolean).join(" ");
    }
    return finding({ ...parts, fix, ...(alternatives && { otherFixes }) });
  });
}
