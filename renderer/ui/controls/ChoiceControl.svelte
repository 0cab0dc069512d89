<script lang="ts" generics="Value extends string">
  import type { ChoiceField } from "../../../presets/schema/field";
  import type { Binding } from "./binding";
  import ControlRow from "./ControlRow.svelte";
  import { describedAs } from "./described-as";
  import { undoable } from "./dialog-history";

  interface Props extends Binding<Value> {
    field: ChoiceField<Value>;
    /** For a choice whose default is not the field's own. */
    onreset?: (() => void) | false;
  }

  const { field, value, onchange, onreset }: Props = $props();

  const { label, help, initial, options } = $derived(field);
  const set = undoable(() => ({ value, onchange }));
</script>

<ControlRow {field} onreset={onreset ?? (value !== initial && ((change) => set(initial, change)))}>
  <select
    aria-label={label}
    {...describedAs(help)}
    {value}
    onchange={(event) => set(event.currentTarget.value as Value, { label })}
  >
    {#each Object.entries<string>(options) as [option, name] (option)}
      <option value={option}>{name}</option>
    {/each}
  </select>
</ControlRow>

<style>
  select {
    flex: none;
    width: 152px;
  }
</style>
