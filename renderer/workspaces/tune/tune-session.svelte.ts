import { flushSync, untrack } from "svelte";
import { parsePreset } from "../../../presets/parse";
import { cameraOf } from "../../../presets/cameras";
import { createPreset, type Preset } from "../../../presets/schema/preset";
import { serializePreset } from "../../../presets/serialize";
import type { TuningStep } from "../../../sim-worker/findings/finding";
import type { StagePlots } from "../../../sim-worker/studies/tune/stage-plots";
import { Preference } from "../../ui/preference.svelte";
import { doc } from "../../state/document.svelte";
import type { MapFigure } from "./finders/map-figures";
import { STEPS, stepsToRecheck } from "./steps";

export type StageLane = keyof StagePlots;

const pinnedText = new Preference("pinned", "sessionStorage");

function pinnedBeforeReload(): Preset | null {
  const text = pinnedText.current;
  try {
    return text ? parsePreset(text, "A").preset : null;
  } catch {
    return null;
  }
}

/** What the Tune workspace remembers that is not part of the preset. */
class TuneSession {
  active = $state<TuningStep | null>(null);
  lane = $state<string>("position");
  /** The stage whose own trace is shown under the four. */
  stage = $state<StageLane | null>(null);
  /** What fills the middle of the window. */
  mode = $state<"traces" | "editor" | "play">("traces");
  /** The feel map stands in the view's place. */
  showsMap = $state(false);
  mapFigure = $state<MapFigure>("settleTime");
  toRecheck = $state.raw<TuningStep[]>([]);
  /** Settings held as A. They stay across presets, so that two can be compared. */
  pinned = $state.raw(pinnedBeforeReload());

  constructor() {
    let seen = { preset: doc.preset, generation: doc.generation };
    $effect.root(() => {
      $effect(() => {
        const { preset, generation } = doc;
        const marked = untrack(() => this.toRecheck);
        this.toRecheck =
          generation === seen.generation ? stepsToRecheck(seen.preset, preset, marked) : [];
        seen = { preset, generation };
      });
    });
  }

  pin(preset: Preset | null): void {
    this.pinned = preset && createPreset(cameraOf(preset));
    pinnedText.set(this.pinned ? serializePreset(this.pinned) : "");
  }

  /** Brings the step's trace forward. Looking at a step counts as rechecking it. */
  visit(step: TuningStep): void {
    this.active = step;
    this.stage = null;
    this.lane = STEPS[step].lane;
    this.toRecheck = this.toRecheck.filter((each) => each !== step);
  }

  /** Sets all four steps together, as one undo step, so that none is left to recheck. */
  tuneAllSteps(
    label: string,
    settings: Partial<Pick<Preset, "timestep" | "follow" | "goals">>,
  ): void {
    doc.edit({ label }, (draft) => void Object.assign(draft, settings));
    flushSync();
    this.toRecheck = [];
  }

  visitStage(stage: StageLane | null): void {
    this.stage = stage;
    this.lane = stage ?? "position";
  }
}

export const tuneSession = new TuneSession();
