<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, about, children }: { title: string; about: Snippet; children: Snippet } = $props();
</script>

<!-- Stands in for a workspace that has nothing to work on yet. -->
<div>
  <section class="stack" data-region tabindex="-1">
    <h2>{title}</h2>
    <p>{@render about()}</p>
    {@render children()}
  </section>
</div>

<style>
  div {
    display: grid;
    place-items: center;
    height: 100%;
    overflow: auto;
  }

  section {
    gap: var(--space-4);
    width: 640px;
    padding: var(--space-5);
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
  }

  h2 {
    font-size: var(--text-l);
  }

  p {
    color: var(--muted);
  }
</style>
