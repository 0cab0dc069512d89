import { axisValues, type PerAxis, type Triple } from "../../../presets/schema/field";
import {
  ALLOWED_ERROR,
  DEFAULT_BENCH,
  SPRING_AXIS,
  type BenchSettings,
} from "../../../sim-worker/studies/solvers/bench";
import type { SolverName } from "../../../sim-worker/studies/solvers/problem";
import { doc } from "../../state/document.svelte";
import type { Binding } from "../../ui/controls/binding";

/** What the Solvers workspace remembers that is not part of the preset. */
class SolversSession {
  /** Its `hz` is never changed, so that dragging the rate does not start the study again. */
  settings = $state.raw(DEFAULT_BENCH);
  hz = $state(DEFAULT_BENCH.hz);
  allowedError = $state(ALLOWED_ERROR.initial);
  axis = $state(SPRING_AXIS.initial);
  /** The one whose map and contacts are shown. */
  solver = $state<SolverName>("semi-implicit-euler");
  chart = $state<"traces" | "map">("traces");
  lane = $state("error");

  bind<Key extends Exclude<keyof BenchSettings, "hz">>(key: Key): Binding<BenchSettings[Key]> {
    return {
      value: this.settings[key],
      onchange: (value) => (this.settings = { ...this.settings, [key]: value }),
    };
  }

  /** The preset's own spring, on the chosen axis. Axes that are linked stay linked. */
  bindSpring(key: "stiffness" | "dampingRatio"): Binding<number> {
    const { value, onchange } = doc.bind("follow", key);
    const axis = "xyz".indexOf(this.axis);
    const changed = (next: number): PerAxis =>
      typeof value === "number"
        ? next
        : (value.map((each, at) => (at === axis ? next : each)) as Triple);
    return {
      value: axisValues(value)[axis],
      onchange: (next, change) => onchange(changed(next), change),
    };
  }
}

export const solversSession = new SolversSession();
