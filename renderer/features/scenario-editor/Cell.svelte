<script lang="ts">
  import type { NumberField } from "../../../presets/schema/field";
  import type { Binding } from "../../ui/controls/binding";
  import NumberInput from "../../ui/controls/NumberInput.svelte";

  interface Props extends Binding<number> {
    field: NumberField;
    /** Names the row, as in "Key 2". */
    row: string;
    prefix?: string;
  }

  const { field, row, prefix, value, onchange }: Props = $props();
</script>

<NumberInput
  size="fill"
  label="{row} {field.label.toLowerCase()}"
  {field}
  {prefix}
  {value}
  onchange={(next, change) => onchange(next ?? field.initial, change)}
/>
