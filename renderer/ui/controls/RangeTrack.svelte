<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  const { value, max, ...rest }: HTMLInputAttributes & { value: number; max: number } = $props();
</script>

<input type="range" min="0" {max} {...rest} {value} style:--filled={max > 0 ? value / max : 0} />

<style>
  input {
    --thumb: 14px;
    --stop: calc(var(--thumb) / 2 + (100% - var(--thumb)) * var(--filled));
    display: block;
    width: 100%;
    min-width: 0;
    height: 20px;
    border-radius: var(--radius);
    background: linear-gradient(to right, var(--accent) var(--stop), var(--line-strong) 0) center /
      100% 3px no-repeat;
    cursor: pointer;
    appearance: none;
  }

  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 3px solid var(--accent);
    border-radius: 50%;
    background: var(--on-accent);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 3px solid var(--accent);
    border-radius: 50%;
    background: var(--on-accent);
  }
</style>
