import { DEFAULT_WORLD, STRATEGY, type Strategy, type World } from "../../../presets/schema/world";
import { STRATEGY_COLORS } from "../../../common/series-colors";
import type { SeriesStyle } from "../../features/charts/lane";
import { doc } from "../../state/document.svelte";
import type { Binding } from "../../ui/controls/binding";

export function strategyStyle(strategy: Strategy): SeriesStyle {
  return { label: STRATEGY.options[strategy], color: STRATEGY_COLORS[strategy] };
}

export function boundWorld(): Binding<World> {
  return { value: doc.preset.world ?? DEFAULT_WORLD, onchange: doc.bind("world").onchange };
}

/** What the Precision workspace remembers that is not part of the preset. */
class PrecisionSession {
  prefersRail = $state(false);
  magnification = $state(16);
  chart = $state<"distance" | "staircase" | "depth">("distance");
  lane = $state("move");
}

export const precisionSession = new PrecisionSession();
