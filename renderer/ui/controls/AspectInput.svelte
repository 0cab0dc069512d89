<script lang="ts">
  import { formatAspect, parseAspect, USUAL_ASPECTS } from "../../../common/aspect";
  import type { NumberField } from "../../../presets/schema/field";
  import AspectText from "./AspectText.svelte";
  import type { Binding } from "./binding";

  const { field, value, onchange }: Binding<number> & { field: NumberField } = $props();

  /** The shape at which Custom was picked. It shows the field until that shape changes. */
  let customAt = $state<number>();

  const name = $derived(formatAspect(value));
  const isCustom = $derived(customAt === value || !USUAL_ASPECTS.includes(name));

  function set(aspect: number): void {
    customAt = undefined;
    onchange(aspect, { label: "Screen shape" });
  }
</script>

<select
  aria-label={field.label}
  aria-description={field.help}
  title={field.label}
  value={isCustom ? "custom" : name}
  onchange={({ currentTarget: { value: chosen } }) =>
    chosen === "custom" ? (customAt = value) : set(parseAspect(chosen))}
>
  {#each USUAL_ASPECTS as each (each)}<option value={each}>{each}</option>{/each}
  <option value="custom">Custom</option>
</select>
{#if isCustom}<AspectText {field} {value} onchange={set} aria-label="{field.label}, custom" />{/if}

<style>
  select {
    flex: none;
    width: 80px;
  }
</style>
