import type { Binding } from "../document/document.svelte";

export interface ListBinding<Item> {
  rows: Binding<Item>[];
  add: (item: Item, label: string) => void;
  remove: (index: number, label: string) => void;
}

/** A list that may be absent, as a binding for each item. `order` keeps it sorted. */
export function bindList<Item>(
  { value: items = [], onchange }: Binding<Item[] | undefined>,
  order?: (item: Item) => number,
): ListBinding<Item> {
  const tidy = (next: Item[]): Item[] | undefined => {
    if (order) next.sort((a, b) => order(a) - order(b));
    return next.length > 0 ? next : undefined;
  };
  return {
    rows: items.map((value, index) => ({
      value,
      onchange: (next, change) => onchange(tidy(items.with(index, next)), change),
    })),
    add: (item, label) => onchange(tidy([...items, item]), { label }),
    remove: (index, label) => onchange(tidy(items.toSpliced(index, 1)), { label }),
  };
}
