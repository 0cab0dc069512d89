<script lang="ts">
  import type { FlagField } from "../../../presets/schema/field";
  import type { Binding } from "./binding";
  import ControlRow from "./ControlRow.svelte";
  import Switch from "./Switch.svelte";

  const { field, value, onchange }: Binding<boolean> & { field: FlagField } = $props();

  const { initial = false } = $derived(field);
</script>

<ControlRow {field} onreset={value !== initial && ((change) => onchange(initial, change))}>
  <Switch {field} {value} {onchange} />
</ControlRow>
