<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import { formatAspect, parseAspect } from "../../../common/aspect";
  import type { NumberField } from "../../../presets/schema/field";
  import { TypedText } from "./typed-text.svelte";

  interface Props extends Omit<HTMLInputAttributes, "value" | "onchange"> {
    field: NumberField;
    /** Absent: it is empty, and takes a new one. */
    value?: number;
    onchange: (aspect: number) => void;
  }

  const { field, value, onchange, ...rest }: Props = $props();

  const typed = new TypedText(
    () => (value === undefined ? "" : formatAspect(value)),
    (text) => {
      if (value === undefined && text.trim() === "") return undefined;
      const aspect = parseAspect(text);
      if (Number.isNaN(aspect)) return "Type a width and a height, such as 16:10 or 2560x1080.";
      if (!(aspect >= field.min && aspect <= field.max))
        return `A screen shape must be from 1:${1 / field.min} to ${field.max}:1.`;
      onchange(aspect);
      return undefined;
    },
  );
</script>

<span>
  <input
    {...typed.attributes}
    aria-description="A width and a height, such as 16:10 or 2560x1080."
    data-typing={typed.text !== null}
    onfocus={(event) => event.currentTarget.select()}
    {...rest}
  />
  {#if typed.problem}<span class="hint tooltip" role="alert">{typed.problem}</span>{/if}
</span>

<style>
  span {
    position: relative;
    display: flex;
    flex: none;
  }

  input {
    width: 76px;
  }

  [aria-invalid="true"] {
    border-color: var(--error);
    outline-color: var(--error);
  }

  .tooltip {
    position: absolute;
    top: calc(100% + var(--space-1));
    right: 0;
    width: 160px;
    border-color: var(--error);
    color: var(--text);
    pointer-events: none;
  }
</style>
