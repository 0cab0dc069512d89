<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import StatusIcon from "../controls/StatusIcon.svelte";
  import { doc } from "../document/document.svelte";
  import Prose from "../panels/Prose.svelte";
  import { notices } from "./notices.svelte";

  const STATUS = { error: "error", information: "information", confirmation: "pass" } as const;
</script>

<div class="notices stack" aria-live="polite">
  {#each notices.list.filter(({ about }) => !about || about === doc.preset) as notice (notice)}
    <div class="notice" role={notice.kind === "error" ? "alert" : "status"}>
      <StatusIcon status={STATUS[notice.kind]} />
      <div class="grow">
        <strong><Prose text={notice.title} /></strong>
        {#if notice.detail}<p><Prose text={notice.detail} /></p>{/if}
      </div>
      <button
        class="button quiet small icon"
        aria-label="Dismiss"
        onclick={() => notices.dismiss(notice)}
      >
        <X size={14} />
      </button>
    </div>
  {/each}
</div>

<style>
  .notices {
    position: fixed;
    z-index: 30;
    right: var(--space-3);
    bottom: var(--space-3);
    align-items: end;
    pointer-events: none;
  }

  /* A dialog's buttons are at its foot. */
  :global(body:has(.dialog)) .notices {
    inset: var(--space-2) 0 auto;
    align-items: center;
  }

  .notice {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
    line-height: 22px;
    pointer-events: auto;
  }

  /* Over the results only, so that the traces that it speaks of stay in view. */
  [role="status"] {
    width: calc(var(--results-width) - 2 * var(--space-3));
  }

  [role="alert"] {
    max-width: 620px;
  }

  .notice > :global(svg) {
    margin-top: var(--space-1);
  }

  strong {
    font-weight: 600;
  }

  [role="status"] p {
    font-size: var(--text-s);
  }

  p {
    line-height: 1.4;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
