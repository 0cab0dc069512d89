<script lang="ts">
  import type { Audit } from "../../../sim-worker/studies/audit/result";
  import { spotDetail, spotHeadline } from "../../../sim-worker/studies/audit/words";
  import Panel from "../../ui/Panel.svelte";
  import { auditRun } from "./audit-run.svelte";

  const { audit }: { audit: Audit } = $props();

  const { worst, directions } = $derived(audit);
</script>

<Panel title="The worst spots">
  <ol>
    {#each worst as spot, index (spot)}
      <li>
        <button
          class="row"
          aria-pressed={spot === auditRun.spot}
          onclick={() => auditRun.show(spot)}
        >
          <b>{index + 1}</b>
          <span class="column grow">
            {spotHeadline(spot, directions)}
            <span class="hint">{spotDetail(spot, directions)}</span>
          </span>
        </button>
      </li>
    {:else}
      <li class="hint">The audit found no fault.</li>
    {/each}
  </ol>
</Panel>

<style>
  button {
    align-items: start;
    width: calc(100% + 2 * var(--space-1));
    margin-inline: calc(-1 * var(--space-1));
    padding: var(--space-1);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    text-align: left;
  }

  button:hover {
    background: var(--hover);
  }

  button[aria-pressed="true"] {
    background: var(--accent-wash);
  }

  b {
    flex: none;
    width: 18px;
    border-radius: 50%;
    background: var(--text);
    color: var(--page);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 18px;
    text-align: center;
  }
</style>
