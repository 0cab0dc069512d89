<script lang="ts">
  import { doc } from "../../state/document.svelte";
  import LevelBench from "./LevelBench.svelte";
  import NoLevel from "./NoLevel.svelte";
</script>

{#if doc.preset.level}<LevelBench />{:else}<NoLevel />{/if}
