<script lang="ts">
  import type { Binding } from "./binding";
  import { isComposing } from "./typed-text.svelte";

  interface Props extends Binding<string> {
    label: string;
    maxLength: number;
    multiline?: boolean;
  }

  const { label, value, maxLength, multiline = false, onchange }: Props = $props();

  // Each keystroke goes to the document, so a crash loses none; one visit is one undo step.
  let gesture = {};
  const shared = $derived({
    "aria-label": label,
    maxlength: maxLength,
    onfocus: () => (gesture = {}),
    oninput: (event: { currentTarget: { value: string } }) =>
      onchange(event.currentTarget.value, { label, gesture }),
  });
</script>

{#if multiline}
  <textarea {...shared} {value}></textarea>
{:else}
  <input
    type="text"
    spellcheck="false"
    {...shared}
    {value}
    onkeydown={(event) =>
      event.key === "Enter" && !isComposing(event) && event.currentTarget.blur()}
  />
{/if}

<style>
  textarea {
    height: 72px;
    padding: var(--space-1) var(--space-2);
    resize: vertical;
  }
</style>
