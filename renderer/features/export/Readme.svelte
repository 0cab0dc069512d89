<script lang="ts">
  import { micromark } from "micromark";
  import { gfmTable, gfmTableHtml } from "micromark-extension-gfm-table";

  const { text }: { text: string } = $props();

  const html = $derived(
    micromark(text, { extensions: [gfmTable()], htmlExtensions: [gfmTableHtml()] }),
  );
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- The text is ours, and micromark escapes HTML. -->
<article class="stack">{@html html}</article>

<style>
  article :global {
    h1 {
      font-size: var(--text-l);
    }

    h2 {
      margin-top: var(--space-2);
    }

    ol,
    ul {
      padding-left: var(--space-5);
      list-style: revert;
    }

    th {
      font-weight: 600;
    }

    code {
      color: var(--accent);
      font: var(--text-s) var(--font-code);
    }

    pre {
      white-space: pre-wrap;
    }

    th,
    td {
      padding: 3px var(--space-3) 3px 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: baseline;
    }
  }
</style>
