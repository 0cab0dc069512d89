<script lang="ts">
  import type { ExportFile } from "../../../sim-worker/export/engine-export";
  import { formatNumber } from "../../../common/units";
  import Readme from "./Readme.svelte";

  const { files }: { files: ExportFile[] } = $props();

  /** Characters. A trace or a rail's table is far too long to read, and slow to lay out. */
  const LONGEST_SHOWN = 24_000;

  let chosen = $state("README.md");
  const listed = $derived(
    files.toSorted((a, b) => Number(b.path === "README.md") - Number(a.path === "README.md")),
  );
  const file = $derived(listed.find(({ path }) => path === chosen) ?? listed[0]);
  const start = $derived(
    file.text.slice(0, LONGEST_SHOWN) + (file.text.length > LONGEST_SHOWN ? "…" : ""),
  );
</script>

<div class="boxed preview">
  <ul aria-label="Files">
    {#each listed as { path, text } (path)}
      <li>
        <button
          class="row"
          title={path}
          aria-pressed={path === file.path}
          onclick={() => (chosen = path)}
        >
          <span class="grow truncate">{path.split("/").at(-1)}</span>
          <span class="hint numeric">{formatNumber(Math.ceil(text.length / 1024))} KB</span>
        </button>
      </li>
    {/each}
  </ul>
  {#key file.path}
    <!-- It scrolls, so a keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="page" role="region" aria-label="File preview" tabindex="0">
      {#if file.path.endsWith(".md")}
        <Readme text={file.text} />
      {:else}
        <pre class={{ wraps: /\.(json|tres)$/.test(file.path) }}>{start}</pre>
      {/if}
    </div>
  {/key}
</div>

<style>
  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) / 236px minmax(0, 1fr);
    overflow: hidden;
  }

  ul {
    padding: var(--space-1);
    overflow-y: auto;
    border-right: 1px solid var(--line);
  }

  button {
    width: 100%;
    height: 24px;
    padding: 0 var(--space-2);
    border-radius: var(--space-1);
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  [aria-pressed="true"] {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .page {
    padding: var(--space-3) var(--space-4);
    overflow: auto;
    background: var(--sunken);
  }

  pre {
    font: var(--text-s) / 1.5 var(--font-code);
    tab-size: 4;
  }

  .wraps {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
