<script lang="ts">
  import type { Field } from "../../../presets/schema/field";
  import type { Binding } from "./binding";
  import { describedAs } from "./described-as";

  const { field, value, onchange }: Binding<boolean> & { field: Field } = $props();
</script>

<button
  role="switch"
  aria-checked={value}
  aria-label={field.label}
  {...describedAs(field.help)}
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
