<script lang="ts">
  import { GOAL_NAMES, goalsSchema, type Goals } from "../../../presets/schema/goals";
  import type { Binding } from "../../ui/controls/binding";
  import Fields from "../../ui/controls/Fields.svelte";

  const goals: Binding<Goals> = $props();

  const keys = $derived(
    GOAL_NAMES.flatMap((name): (keyof Goals)[] =>
      name === "maxLag" && goals.value.maxLag !== null ? [name, "lagSpeed"] : [name],
    ),
  );
</script>

<Fields schema={goalsSchema} {keys} percents={["maxOvershoot"]} offText="Any" {...goals} />
