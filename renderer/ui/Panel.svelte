<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, action, children }: { title: string; action?: Snippet; children: Snippet } =
    $props();
</script>

<section class="stack" aria-label={title}>
  <header class="row">
    <h2 class="overline grow truncate">{title}</h2>
    {@render action?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
  }

  section:not(:last-child) {
    border-bottom: 1px solid var(--line);
  }

  header {
    gap: var(--space-1);
    min-height: 24px;
  }
</style>
