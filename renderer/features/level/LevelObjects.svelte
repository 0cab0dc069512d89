<script lang="ts">
  import { counted } from "../../../common/units";
  import { MAX_OBJECT_NAME, ROLE, type Role } from "../../../presets/schema/level";
  import { doc } from "../../state/document.svelte";
  import { Job } from "../../state/job.svelte";
  import { shownLevel } from "../../state/shown-level.svelte";
  import ControlRow from "../../ui/controls/ControlRow.svelte";
  import PaneMessage from "../../ui/PaneMessage.svelte";
  import { resetRoles, setRole } from "./level-actions";

  /** Chromium's autofill goes through every list on the page, and 50 held it up for 100 ms. */
  const PAGE = 10;
  const ROLES = Object.entries(ROLE.options) as [Role, string][];

  let filter = $state("");
  let page = $derived.by(() => {
    void [filter, shownLevel.bare];
    return 0;
  });

  const roles = $derived(doc.preset.level?.roles);
  const job = new Job("level", "levelObjects", () => {
    const { bare } = shownLevel;
    return bare ? { level: { ...bare, roles }, filter, first: page * PAGE, count: PAGE } : null;
  });
  const list = $derived(job.output);
  const first = $derived(job.result?.input.first ?? 0);
  const tally = $derived(
    ROLES.filter(([role]) => list?.roles[role])
      .map(([role, label]) => `${label}: ${list?.roles[role]?.toLocaleString("en")}`)
      .join(" · "),
  );

  function setAll({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    if (list) setRole(list.patterns, currentTarget.value as Role);
    currentTarget.value = "";
  }
</script>

{#snippet options()}
  {#each ROLES as [value, label] (value)}<option {value}>{label}</option>{/each}
{/snippet}

<input
  type="text"
  aria-label="Filter objects"
  placeholder="Filter by name, such as bush"
  maxlength={MAX_OBJECT_NAME - 2}
  bind:value={filter}
/>
{#if !list}
  <PaneMessage error={job.error} busy="Listing the objects…" />
{:else if list.matched === 0}
  <p class="hint" role="status">No object has that in its name.</p>
{:else}
  <ControlRow field={ROLE} onreset={roles && resetRoles}>
    <!-- While a newer list is on its way, this would change other objects than it says. -->
    <select
      aria-label="Role of all"
      disabled={job.result?.input.filter !== filter}
      onchange={setAll}
    >
      <option value="" hidden selected>Set all {list.matched.toLocaleString("en")} to…</option>
      {@render options()}
    </select>
  </ControlRow>
  <p class="hint" role="status">{tally}</p>
  <ul class="boxed" aria-label="Objects">
    {#each list.rows as { name, role, triangles, instances } (name)}
      <li class="row" title="{name}: {counted(triangles, 'triangle')}">
        <span class="grow truncate">{name}</span>
        {#if instances > 1}<span class="hint numeric">×{instances.toLocaleString("en")}</span>{/if}
        <select
          aria-label="Role of {name}"
          value={role}
          onchange={({ currentTarget }) => setRole([name], currentTarget.value as Role)}
        >
          {@render options()}
        </select>
      </li>
    {/each}
  </ul>
  {#if list.matched > PAGE}
    <div class="row">
      <span class="hint numeric grow">
        {first + 1} to {first + list.rows.length} of {list.matched.toLocaleString("en")}
      </span>
      <button class="button small" disabled={page === 0} onclick={() => page--}>Previous</button>
      <button
        class="button small"
        disabled={(page + 1) * PAGE >= list.matched}
        onclick={() => page++}
      >
        Next
      </button>
    </div>
  {/if}
{/if}

<style>
  li {
    height: 26px;
    padding: 0 2px 0 var(--space-2);
  }

  li select {
    flex: none;
    height: 22px;
    font-size: var(--text-s);
  }
</style>
