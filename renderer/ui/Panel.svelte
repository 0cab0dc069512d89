<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, action, children }: { title: string; action?: Snippet; children: Snippet } =
    $props();
</script>

<section class="stack group" aria-label={title}>
  <header class="row tight">
    <h2 class="overline grow truncate">{title}</h2>
    {@render action?.()}
  </header>
  {@render children()}
</section>

<style>
  header {
    min-height: 24px;
  }
</style>
