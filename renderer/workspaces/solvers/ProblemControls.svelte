<script lang="ts">
  import { DAMPING_RATIO, LAW, STIFFNESS } from "../../../presets/schema/follow";
  import { DRAG } from "../../../presets/schema/physical-targets";
  import * as bench from "../../../sim-worker/studies/solvers/bench";
  import ChoiceControl from "../../ui/controls/ChoiceControl.svelte";
  import NumberControl from "../../ui/controls/NumberControl.svelte";
  import SwitchControl from "../../ui/controls/SwitchControl.svelte";
  import { doc } from "../../state/document.svelte";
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
  <SwitchControl field={bench.FINDS_CONTACT} {...session.bind("findsContact")} />
{:else if problem === "slide"}
  {@render numbers(["speed", "friction", "gravity"])}
  <SwitchControl field={bench.FINDS_CONTACT} {...session.bind("findsContact")} />
{:else}
  {@render numbers(["links", "linkStiffness", "linkDamping", "gravity"])}
  <SwitchControl field={bench.CONSTRAINTS} {...session.bind("hasConstraints")} />
  {#if hasConstraints}{@render numbers(["iterations", "tolerance"])}{/if}
{/if}
