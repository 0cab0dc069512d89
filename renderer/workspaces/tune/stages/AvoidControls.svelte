<script lang="ts">
  import { avoidSchema, type Avoid } from "../../../../presets/schema/avoid";
  import { inHand } from "../../../features/viewport/setting-in-hand.svelte";
  import type { Binding } from "../../../ui/controls/binding";
  import Fields from "../../../ui/controls/Fields.svelte";
  import { tuneSession } from "../tune-session.svelte";

  const bound: Binding<Avoid> = $props();

  const KEYS = Object.keys(avoidSchema.shape) as (keyof Avoid)[];

  /** It stays in hand while the user plays or scrubs, until they go to another section. */
  let held = $state<keyof Avoid | null>(null);

  $effect(() => {
    inHand.avoid = tuneSession.stage === "avoid" ? held : null;
    return () => (inHand.avoid = null);
  });
</script>

{#each KEYS as key (key)}
  <div onfocusin={() => (held = key)}>
    <Fields schema={avoidSchema} keys={[key]} {...bound} />
  </div>
{/each}
