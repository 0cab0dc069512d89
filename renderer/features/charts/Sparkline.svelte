<script lang="ts">
  import type { ColorToken } from "../../ui/theme.svelte";

  interface Props {
    /** Evenly spaced values of a move from 0 to 1. */
    curves: { values: ArrayLike<number>; color: ColorToken }[];
    width?: number;
    height?: number;
  }

  const { curves, width = 84, height = 36 }: Props = $props();

  /** Leaves room for overshoot. */
  const TOP = 1.25;

  const y = (value: number): number => (height - 2) * (1 - Math.max(-1, Math.min(2, value)) / TOP);

  function points(values: ArrayLike<number>): string {
    const step = width / (values.length - 1);
    return Array.from(values, (value, index) => `${index * step},${y(value)}`).join(" ");
  }
</script>

<svg {width} {height} fill="none" aria-hidden="true">
  <line x2={width} y1={y(1)} y2={y(1)} stroke="var(--series-target)" stroke-dasharray="3 3" />
  {#each curves as { values, color }, index (index)}
    <polyline points={points(values)} stroke="var({color})" stroke-width="1.5" />
  {/each}
</svg>
