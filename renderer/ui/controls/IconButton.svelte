<script lang="ts">
  import type { Component } from "svelte";

  interface Props {
    icon: Component<{ size?: number }>;
    label: string;
    /** Follows the label in the tooltip. */
    detail?: string;
    pressed?: boolean;
    disabled?: boolean;
    small?: boolean;
    onclick: () => void;
  }

  const { icon: Icon, label, detail, pressed, disabled, small, onclick }: Props = $props();
</script>

<button
  class={["button quiet icon", { small }]}
  aria-label={label}
  aria-pressed={pressed}
  title={detail ? `${label}: ${detail}` : label}
  {disabled}
  {onclick}
>
  <Icon size={small ? 13 : 15} />
</button>
