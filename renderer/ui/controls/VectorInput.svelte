<script lang="ts">
  import { COORDINATE, type Triple } from "../../../presets/schema/field";
  import { AXIS_NAMES, bindAxis } from "./axes";
  import type { Binding } from "./binding";
  import type { VectorField } from "./control-field";
  import NumberInput from "./NumberInput.svelte";

  interface Props extends Binding<Triple> {
    field: VectorField;
    label?: string;
    /** Leave it off under a table's own headings. */
    namesAxes?: boolean;
  }

  const { field, label = field.label, namesAxes = true, value, onchange }: Props = $props();
</script>

{#each AXIS_NAMES as name, axis (name)}
  <NumberInput
    size="fill"
    prefix={namesAxes ? name : undefined}
    field={{ ...COORDINATE, ...field }}
    label="{label} {name}"
    {...bindAxis({ value, onchange }, axis)}
  />
{/each}
