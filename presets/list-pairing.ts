/** Finds a list's items again after edits. Most have no name, and none has an id. */

/** An item that alone has one of these values, before and after, is the same item. Surest first. */
const TELLING_KEYS = ["name", "target", "position", "t"];

/** An item's first few numbers are its time and place. */
const NUMBERS_KEPT = 4;

/** Pairs of items that may be compared by distance, in one run of changed items. */
const MOST_COMPARISONS = 10_000;

/** Enough of an item to know it again, and small however large the item is. */
export interface Likeness {
  name?: string;
  /** Checksums of the whole item and then of each telling key, or `null` where it has none. */
  marks: (number | null)[];
  numbers: number[];
}

/** FNV-1a. A recording's column counts by its length and its ends. */
function checksum(value: unknown): number | null {
  if (value === undefined) return null;
  const text = JSON.stringify(value, (_, part) =>
    part instanceof Float64Array ? [part.length, part[0], part.at(-1)] : part,
  );
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum;
}

export function likenessesOf(list: object[]): Likeness[] {
  return (list as Record<string, unknown>[]).map((item) => ({
    ...(typeof item.name === "string" && { name: item.name }),
    marks: [item, ...TELLING_KEYS.map((key) => item[key])].map(checksum),
    numbers: Object.values(item)
      .flat()
      .filter((value) => typeof value === "number")
      .slice(0, NUMBERS_KEPT),
  }));
}

/** The indexes of `keys`, grouped by key. A `null` key is in no group. */
function groups<Key>(keys: (Key | null)[]): Map<Key, number[]> {
  const found = new Map<Key, number[]>();
  keys.forEach((key, index) => {
    if (key === null) return;
    if (!found.has(key)) found.set(key, []);
    found.get(key)?.push(index);
  });
  return found;
}

/** Runs of unpaired items, by the paired ones on either side. `pairs` is `null` where unpaired. */
function runs(pairs: (number | null)[]): Map<string, number[]> {
  const sides = (list: (number | null)[]): number[] => {
    let side = -1;
    return list.map((pair) => (side = pair ?? side));
  };
  const [left, right] = [sides(pairs), sides([...pairs].reverse()).reverse()];
  return groups(pairs.map((pair, at) => (pair === null ? `${left[at]} ${right[at]}` : null)));
}

function distance(a: Likeness, b: Likeness): number {
  return Math.hypot(...a.numbers.map((number, at) => number - (b.numbers[at] ?? 0)));
}

/** For each index in `before`, the same item's index in `after`, unless it has gone. */
export function pairItems(before: Likeness[], after: Likeness[]): Map<number, number> {
  const newIndex = new Map<number, number>();
  const oldIndex = new Map<number, number>();
  const pair = (from: number, to: number): void => {
    if (newIndex.has(from) || oldIndex.has(to)) return;
    newIndex.set(from, to);
    oldIndex.set(to, from);
  };

  for (let mark = 0; mark <= TELLING_KEYS.length; mark++) {
    const unpaired = (list: Likeness[], paired: Map<number, number>): Map<number, number[]> =>
      groups(list.map(({ marks }, at) => (paired.has(at) ? null : marks[mark])));
    const candidates = unpaired(after, oldIndex);
    for (const [sum, from] of unpaired(before, newIndex)) {
      const to = candidates.get(sum);
      if (from.length === 1 && to?.length === 1) pair(from[0], to[0]);
    }
  }
  // With another name and another target it is another scenario, wherever it stands.
  if (before[0].name !== undefined) return newIndex;

  // What is left was changed in place, if it is still between the same neighbours.
  const isReplaced = newIndex.size === 0 && before.length !== after.length;
  const newRuns = runs(after.map((_, at) => oldIndex.get(at) ?? null));
  for (const [sides, from] of runs(before.map((_, at) => (newIndex.has(at) ? at : null)))) {
    const to = newRuns.get(sides) ?? [];
    if (from.length === to.length) from.forEach((index, at) => pair(index, to[at]));
    else if (!isReplaced && from.length * to.length <= MOST_COMPARISONS) {
      from
        .flatMap((a) => to.map((b) => ({ a, b, apart: distance(before[a], after[b]) })))
        .sort((one, other) => one.apart - other.apart)
        .forEach(({ a, b }) => pair(a, b));
    }
  }
  return newIndex;
}
