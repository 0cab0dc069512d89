import { tick } from "svelte";
import type { Binding, Change } from "../../ui/controls/binding";

/**
 * A list that may be absent, as a binding for each row. With an `order`, the preset always has it
 * sorted, but the rows stay where they are for as long as the focus is among them.
 */
export class EditedList<Item> {
  private held = $state.raw<{ rows: Item[]; written: Item[] } | null>(null);

  constructor(
    private readonly binding: () => Binding<Item[] | undefined>,
    private readonly order: (item: Item) => number = () => 0,
  ) {}

  get rows(): Binding<Item>[] {
    return this.items.map((value, index) => ({
      value,
      onchange: (next, change) => {
        const rows = this.items.with(index, next);
        this.held = { rows, written: this.write(rows, change) };
      },
    }));
  }

  add(item: Item, label: string): void {
    this.write([...this.items, item], { label });
  }

  remove(index: number, label: string): void {
    this.write(this.items.toSpliced(index, 1), { label });
  }

  readonly onFocusOut = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    // When the whole window loses the focus, the field stays the active element.
    const next = (relatedTarget as Node | null) ?? document.activeElement;
    if (!(currentTarget as Node).contains(next)) void tick().then(() => (this.held = null));
  };

  private get items(): Item[] {
    const { value = [] } = this.binding();
    return this.held?.written === value ? this.held.rows : value;
  }

  private write(rows: Item[], change: Change): Item[] {
    const sorted = rows.toSorted((a, b) => this.order(a) - this.order(b));
    this.binding().onchange(sorted.length > 0 ? sorted : undefined, change);
    return sorted;
  }
}
