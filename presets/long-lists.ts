/** A list of numbers this many characters long is a recording's column. */
const LONG_LIST = /(?<=[^\\]"\s{0,8}:\s{0,8})\[[-+\d.eE,\s]{4096}[-+\d.eE,\s]*\]/g;

export interface LongList {
  values: number[];
  source: string;
}

/**
 * `text` with its long lists emptied but for their line ends, and those lists by their new offsets.
 * A syntax tree with a node for each of an hour's numbers would take a gigabyte.
 */
export function liftLongLists(text: string): { rest: string; lists: Map<number, LongList> } {
  const lists = new Map<number, LongList>();
  let removed = 0;
  const rest = text.replace(LONG_LIST, (source, offset: number) => {
    try {
      lists.set(offset - removed, { values: JSON.parse(source), source });
    } catch {
      // It has a trailing comma or a fault, which the full reader deals with.
      return source;
    }
    const hollow = `[${source.match(/\r\n?|\n/g)?.join("") ?? ""}]`;
    removed += source.length - hollow.length;
    return hollow;
  });
  return { rest, lists };
}
