<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string; title?: string }[];
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.label)}
    <button
      class="button quiet small"
      aria-pressed={option.value === value}
      title={option.title}
      onclick={() => (value = option.value)}
    >
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) + 1px);
    background: var(--panel);
  }

  .button {
    flex: auto;
  }
</style>
