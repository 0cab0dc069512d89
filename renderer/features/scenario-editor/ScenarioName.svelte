<script lang="ts">
  import { MAX_SCENARIO_NAME } from "../../../presets/schema/scenario";
  import { TypedText } from "../../ui/controls/typed-text.svelte";
  import { doc } from "../../state/document.svelte";
  import { scenarioChoice } from "../../state/scenario-choice.svelte";

  function rename(text: string): string | undefined {
    const name = text.trim();
    const { scenario } = scenarioChoice;
    if (name === scenario.name) return undefined;
    if (name === "") return "The scenario needs a name.";
    if (doc.preset.scenarios.some((each) => each.name === name)) return "That name is taken.";
    scenarioChoice.rename(name);
    return undefined;
  }

  const typed = new TypedText(() => scenarioChoice.scenario.name, rename);
</script>

<input {...typed.attributes} aria-label="Scenario name" maxlength={MAX_SCENARIO_NAME} />
{#if typed.problem}<span class="hint truncate" role="alert">{typed.problem}</span>{/if}

<style>
  input {
    width: 150px;
  }

  span {
    color: var(--error);
  }
</style>
