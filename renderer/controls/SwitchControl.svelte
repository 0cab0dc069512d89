<script lang="ts">
  import type { Field } from "../../presets/schema/field";
  import type { Binding } from "../document/document.svelte";
  import ControlRow from "./ControlRow.svelte";
  import Switch from "./Switch.svelte";

  const { field, value, onchange }: Binding<boolean> & { field: Field } = $props();
</script>

<ControlRow {field}><Switch {field} {value} {onchange} /></ControlRow>
