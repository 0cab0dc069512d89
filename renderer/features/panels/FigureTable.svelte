<script lang="ts" module>
  import type { Field } from "../../../presets/schema/field";

  export interface Figure extends Field {
    id: string;
    /** One for each column. */
    values: string[];
    /** The goal that the last column is held to. */
    goal?: { text: string; met: boolean };
  }
</script>

<script lang="ts">
  import type { SeriesStyle } from "../charts/lane";
  import HelpLabel from "../../ui/controls/HelpLabel.svelte";
  import StatusIcon from "../../ui/controls/StatusIcon.svelte";

  interface Props {
    figures: Figure[];
    /** Headings, shown when there is more than one. */
    columns?: readonly SeriesStyle[];
    /** Sets the values large. */
    headline?: boolean;
  }

  const { figures, columns = [], headline = false }: Props = $props();
</script>

<table class={{ headline: headline && columns.length < 2, dense: columns.length > 2 }}>
  {#if columns.length > 1}
    <thead>
      <tr>
        <td></td>
        {#each columns as { label, color } (label)}
          <th scope="col" class="hint numeric" style:--color="var({color})">
            <span>{label}</span>
          </th>
        {/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each figures as figure (figure.id)}
      <tr>
        <th scope="row">
          <HelpLabel field={figure} />
          {#if figure.goal}
            <span class="goal hint">
              <StatusIcon
                status={figure.goal.met ? "pass" : "error"}
                label={figure.goal.met ? "Met" : "Missed"}
              />
              {figure.goal.text}
            </span>
          {/if}
        </th>
        {#each figure.values as value, index (index)}
          <td
            class="numeric"
            data-testid="figure-{figure.id}{index < figure.values.length - 1 ? `-${index}` : ''}"
          >
            {value}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
  }

  th,
  td {
    padding: 2px 0 2px var(--space-2);
    font-weight: 500;
    text-align: right;
    vertical-align: baseline;
  }

  [scope="row"] {
    width: 100%;
    max-width: 0;
    padding-left: 0;
    font-weight: 400;
    text-align: left;
  }

  [scope="row"] > :global(.label) {
    display: block;
  }

  [scope="col"] span {
    border-bottom: 2px solid var(--color);
    color: var(--text);
  }

  thead th {
    padding-bottom: 6px;
  }

  .dense {
    font-size: var(--text-s);
  }

  .headline td {
    font-size: var(--text-l);
    font-weight: 600;
  }

  .goal {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    white-space: nowrap;
  }

  .goal :global(svg) {
    width: 11px;
    height: 11px;
  }
</style>
