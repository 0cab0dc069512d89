<script lang="ts">
  import { MAX_SCENARIO_NAME } from "../../presets/schema/scenario";
  import { doc } from "../document/document.svelte";
  import { scenarioChoice } from "../document/scenario-choice.svelte";

  let problem = $state<string | null>(null);

  function enter(input: HTMLInputElement): void {
    const name = input.value.trim();
    const { scenario } = scenarioChoice;
    const isTaken = doc.preset.scenarios.some((each) => each !== scenario && each.name === name);
    problem = name === "" ? "It needs a name." : isTaken ? "That name is taken." : null;
    if (problem) input.value = scenario.name;
    else if (name !== scenario.name) scenarioChoice.rename(name);
  }
</script>

<input
  type="text"
  aria-label="Scenario name"
  spellcheck="false"
  maxlength={MAX_SCENARIO_NAME}
  value={scenarioChoice.scenario.name}
  oninput={() => (problem = null)}
  onchange={(event) => enter(event.currentTarget)}
/>
{#if problem}<span class="hint truncate" role="alert">{problem}</span>{/if}

<style>
  input {
    width: 150px;
  }

  span {
    color: var(--error);
  }
</style>
