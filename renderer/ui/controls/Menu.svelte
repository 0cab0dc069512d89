<script lang="ts" module>
  export interface MenuItem {
    label: string;
    note?: string;
    run: () => void;
  }
</script>

<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import { DropdownMenu } from "bits-ui";

  interface Props {
    label: string;
    kind?: "quiet" | "primary" | "small";
    groups: MenuItem[][];
    onopen?: () => void;
  }

  const { label, kind, groups, onopen }: Props = $props();
</script>

<DropdownMenu.Root onOpenChange={(open) => open && onopen?.()}>
  <DropdownMenu.Trigger class={["button", kind]}>
    {label}<ChevronDown size={13} />
  </DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      class="menu"
      align="start"
      sideOffset={4}
      collisionPadding={8}
      preventScroll={false}
    >
      {#each groups.filter((group) => group.length > 0) as group, index (index)}
        {#if index > 0}<hr />{/if}
        {#each group as item, place (place)}
          <DropdownMenu.Item onSelect={item.run}>
            <span class="truncate">{item.label}</span>
            <span class="hint" aria-hidden="true">{item.note}</span>
          </DropdownMenu.Item>
        {/each}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>
