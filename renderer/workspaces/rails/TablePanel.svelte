<script lang="ts">
  import type { TableComparison } from "../../../sim-worker/studies/rails/chord-table";
  import { formatNumber } from "../../../common/units";
  import FigureTable from "../../features/panels/FigureTable.svelte";
  import Control from "../../ui/controls/Control.svelte";
  import Panel from "../../ui/Panel.svelte";
  import { railsSession } from "../../state/rails-session.svelte";

  const { tables }: { tables: TableComparison } = $props();

  const ENTRIES = {
    label: "Entries a segment",
    help: "The size of your engine's table. Unity Splines has 30 a segment; three.js has 200 for the whole curve.",
    unit: "",
    min: 1,
    max: 4096,
    initial: 30,
    integer: true,
    slider: { min: 1, max: 500, scale: "log" },
  } as const;

  const error = (fraction: number): string[] => [
    fraction < 1e-7 ? "0%" : `${formatNumber(100 * fraction, 2)}%`,
  ];

  const { errors, entriesNeeded, cellCount } = $derived(tables);
  const figures = $derived([
    {
      id: "error-parameter",
      label: "By parameter",
      help: "With no table at all.",
      values: error(errors.byParameter),
    },
    {
      id: "error-chords",
      label: "Chord table",
      help: "The textbook table, as most engines have.",
      values: error(errors.byChords),
    },
    {
      id: "error-ours",
      label: "Camfeel's table",
      help: `It has ${formatNumber(cellCount)} cells for this rail.`,
      values: error(errors.byTable),
    },
  ]);
</script>

<Panel title="Worst speed error">
  <FigureTable headline {figures} />
  <Control
    field={ENTRIES}
    value={railsSession.chordEntries}
    onchange={(entries) => (railsSession.chordEntries = Math.round(entries))}
  />
  <p class="hint">
    {entriesNeeded === null
      ? "No chord table of a useful size holds this rail's speed to 1%. A cusp or a handle of no length does that."
      : `A chord table needs ${formatNumber(entriesNeeded)} entries a segment to hold this rail's speed to 1%.`}
  </p>
</Panel>
