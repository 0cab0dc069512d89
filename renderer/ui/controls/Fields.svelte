<script lang="ts" generics="Whole extends object">
  import { bindKey, type Binding } from "./binding";
  import type { FieldsFor } from "./control-field";
  import Control from "./Control.svelte";

  const { fields, ...whole }: Binding<Whole> & { fields: FieldsFor<NoInfer<Whole>> } = $props();

  // `FieldsFor` has checked each key's field against its value, so any one type will do here.
  const numbers = $derived(whole as unknown as Binding<Record<string, number>>);
</script>

{#each Object.entries(fields as FieldsFor<Record<string, number>>) as [key, field] (key)}
  {#if field}<Control {field} {...bindKey(numbers, key)} />{/if}
{/each}
