import type { Draft } from "immer";
import { findScenario } from "../../presets/built-in-scenarios";
import type { Preset } from "../../presets/schema/preset";
import type { Scenario } from "../../presets/schema/scenario";
import type { PlotAxis } from "../../sim-worker/analysis/plot";
import { doc, type Binding } from "./document.svelte";
import type { Change } from "./history";

/** The scenario on screen. A built-in one is only previewed until it is changed or kept. */
class ScenarioChoice {
  private chosen = $state.raw({ name: "", generation: -1, axis: null as PlotAxis | null });
  private readonly own = $derived(doc.preset.scenarios);

  readonly scenario: Scenario = $derived(
    (this.chosen.generation === doc.generation && findScenario(this.own, this.chosen.name)) ||
      this.own[0],
  );
  readonly isPreview = $derived(!this.own.includes(this.scenario));
  /** The preset with the previewed scenario in it, so that its findings show too. */
  readonly presetOnScreen: Preset = $derived(
    this.isPreview ? { ...doc.preset, scenarios: [...this.own, this.scenario] } : doc.preset,
  );

  /** The axis that the charts show. `null` lets the scenario pick. */
  readonly axis = $derived(this.chosen.generation === doc.generation ? this.chosen.axis : null);

  choose(name: string): void {
    this.chosen = { name, generation: doc.generation, axis: null };
  }

  chooseAxis(axis: PlotAxis): void {
    this.chosen = { name: this.scenario.name, generation: doc.generation, axis };
  }

  edit(change: Change, recipe: (draft: Draft<Scenario>) => void = () => {}): void {
    const { scenario, isPreview } = this;
    const index = isPreview ? this.own.length : this.own.indexOf(scenario);
    doc.edit(change, ({ scenarios }) => {
      if (isPreview) scenarios.push(structuredClone(scenario));
      recipe(scenarios[index]);
    });
  }

  bind<Key extends keyof Scenario>(key: Key): Binding<Scenario[Key]> {
    return {
      value: this.scenario[key],
      onchange: (value, change) => this.edit(change, (draft: Scenario) => (draft[key] = value)),
    };
  }

  remove(): void {
    const index = this.own.indexOf(this.scenario);
    doc.edit({ label: "Remove scenario" }, ({ scenarios }) => scenarios.splice(index, 1));
    this.choose(this.own[0].name);
  }
}

export const scenarioChoice = new ScenarioChoice();
