<script lang="ts">
  import type { Field } from "../../../presets/schema/field";
  import type { Binding } from "./binding";

  const { field, value, onchange }: Binding<boolean> & { field: Field } = $props();
</script>

<!-- Any role may have a description, since ARIA 1.3. -->
<!-- svelte-ignore a11y_role_supports_aria_props -->
<button
  role="switch"
  aria-checked={value}
  aria-label={field.label}
  aria-description={field.help}
  onclick={() => onchange(!value, { label: field.label })}
></button>

<style>
  button {
    flex: none;
    width: 30px;
    height: 18px;
    padding: 2px;
    border-radius: 9px;
    outline-offset: 1px;
    background: var(--line-strong);
  }

  button::after {
    display: block;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--on-accent);
    content: "";
    transition: translate 0.1s;
  }

  [aria-checked="true"] {
    background: var(--accent-fill);
  }

  [aria-checked="true"]::after {
    translate: 12px;
  }
</style>
