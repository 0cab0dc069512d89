<script lang="ts">
  import type { Field } from "../../../presets/schema/field";
  import { DAMPING_RATIO, LAW, STIFFNESS } from "../../../presets/schema/follow";
  import { DRAG } from "../../../presets/schema/physical-targets";
  import * as bench from "../../../presets/solver-bench";
  import ChoiceControl from "../../controls/ChoiceControl.svelte";
  import ControlRow from "../../controls/ControlRow.svelte";
  import NumberControl from "../../controls/NumberControl.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { doc } from "../../document/document.svelte";
  import { solversSession as session } from "./solvers-session.svelte";

  type NumberKey = Exclude<keyof typeof bench.BENCH_NUMBERS, "hz">;

  const { problem, drag, hasConstraints } = $derived(session.settings);
  const { law, stiffness, dampingRatio } = $derived(doc.preset.follow);
</script>

{#snippet numbers(keys: NumberKey[])}
  {#each keys as key (key)}
    <NumberControl field={bench.BENCH_NUMBERS[key]} {...session.bind(key)} />
  {/each}
{/snippet}

{#snippet flag(field: Field, key: "findsContact" | "hasConstraints")}
  {const { value, onchange } = $derived(session.bind(key))}
  <ControlRow
    {field}
    onreset={value !== bench.DEFAULT_BENCH[key] && (() => onchange(!value, field))}
  >
    <Switch {field} {value} {onchange} />
  </ControlRow>
{/snippet}

{#if problem === "spring"}
  {#if Array.isArray(stiffness) || Array.isArray(dampingRatio)}
    <ChoiceControl
      field={bench.SPRING_AXIS}
      value={session.axis}
      onchange={(axis) => (session.axis = axis)}
    />
  {/if}
  <NumberControl field={DAMPING_RATIO} {...session.bindSpring("dampingRatio")} />
  <NumberControl field={STIFFNESS} {...session.bindSpring("stiffness")} />
  <p class="hint">
    It closes a gap of 10 m. These two are the preset's own, so changing them changes the preset.
    {#if law !== "spring"}Its law is now “{LAW.options[law]}”, which uses neither.{/if}
  </p>
{:else if problem === "loaded"}
  {@render numbers(["stiffness", "coefficient", "force"])}
{:else if problem === "fall"}
  {@render numbers(["fallHeight", "gravity"])}
  <ChoiceControl field={DRAG} {...session.bind("drag")} />
  {#if drag !== "none"}
    <ChoiceControl field={bench.MEDIUM} {...session.bind("medium")} />
    {@render numbers(["radius", "mass"])}
  {/if}
{:else if problem === "bounce"}
  {@render numbers(["bounceHeight", "restitution", "gravity"])}
  {@render flag(bench.FINDS_CONTACT, "findsContact")}
{:else if problem === "slide"}
  {@render numbers(["speed", "friction", "gravity"])}
  {@render flag(bench.FINDS_CONTACT, "findsContact")}
{:else}
  {@render numbers(["links", "linkStiffness", "linkDamping", "gravity"])}
  {@render flag(bench.CONSTRAINTS, "hasConstraints")}
  {#if hasConstraints}{@render numbers(["iterations", "tolerance"])}{/if}
{/if}
