<script lang="ts">
  import { goalsSchema, type Goals } from "../../../presets/schema/goals";
  import type { Binding } from "../../ui/controls/binding";
  import Fields from "../../ui/controls/Fields.svelte";

  const goals: Binding<Goals> = $props();

  const keys = $derived(
    goalsSchema
      .keyof()
      .options.filter(
        (key) => key !== "maxSpread" && (key !== "lagSpeed" || goals.value.maxLag !== null),
      ),
  );
</script>

<Fields schema={goalsSchema} {keys} percents={["maxOvershoot"]} offText="Any" {...goals} />
