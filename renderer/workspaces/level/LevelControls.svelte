<script lang="ts">
  import { auditSchema, DEFAULT_AUDIT } from "../../../presets/schema/audit";
  import LevelSection from "../../features/level/LevelSection.svelte";
  import { doc } from "../../state/document.svelte";
  import Fields from "../../ui/controls/Fields.svelte";
  import Fold from "../../ui/controls/Fold.svelte";

  const audit = $derived(doc.bind("audit"));
</script>

<LevelSection startsOpen />

<Fold title="Where to try the camera" startsOpen>
  <Fields schema={auditSchema} offText="Auto" {...audit} value={audit.value ?? DEFAULT_AUDIT} />
</Fold>
