import { visit, type JSONPath, type Segment } from "jsonc-parser";
import { likenessesOf, pairItems, type Likeness } from "./list-pairing";

/** In the order that they are written. Only the whole file has comments `below` it. */
const PLACES = ["above", "opening", "closing", "beside", "below"] as const;

type Place = (typeof PLACES)[number];

/**
 * The comments on one value and within it, each with its own `//` or block marks. `opening` and
 * `beside` end the value's first and last lines, and `closing` come before its closing bracket.
 */
export interface Comments extends Partial<Record<Place, string[]>> {
  /** By key or index. Pairs, because a key in `extensions` can be anything. */
  within?: [Segment, Comments][];
  /** For a list of objects: its items as they were read, to know them again after edits. */
  items?: Likeness[];
}

interface Anchor {
  path: JSONPath;
  place: Place;
}

/** Comments must be added in the file's order, so that an owner is the last one or a new one. */
function add(root: Comments, { path, place }: Anchor, text: string): void {
  let owner = root;
  for (const key of path) {
    const within = (owner.within ??= []);
    if (within.at(-1)?.[0] !== key) within.push([key, {}]);
    owner = within[within.length - 1][1];
  }
  (owner[place] ??= []).push(text);
}

/**
 * Gives each comment in `json` to the value whose line it ends, or else to the next value.
 * `textAt` supplies a comment's text.
 */
export function readComments(
  json: string,
  textAt: (offset: number, length: number) => string,
): Comments {
  const root: Comments = {};
  const indents = json.split(/\r\n|\r|\n/).map((line) => /^[ \t]*/.exec(line)?.[0].length);
  const blankLine = /[ \t]*(\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/y;
  const open: JSONPath[] = [];
  let waiting: { text: string; line: number; endsParagraph: boolean }[] = [];
  let last: (Anchor & { line: number }) | undefined;

  const endLine = (): void => {
    for (const { text, line } of waiting) if (line === last?.line) add(root, last, text);
    waiting = waiting.filter(({ line }) => line !== last?.line);
  };
  const giveRest = (anchor: Anchor): void => {
    for (const { text, endsParagraph } of waiting)
      add(root, anchor, endsParagraph ? `${text}\n` : text);
    waiting = [];
  };
  const begin = (path: JSONPath, line: number, place: Place): void => {
    if (line !== last?.line) endLine();
    giveRest({ path, place: "above" });
    last = { path, place, line };
  };
  const enter = (_: number, __: number, line: number, ___: number, path: () => JSONPath): void => {
    begin(path(), line, "opening");
    open.push(path());
  };
  const leave = (_: number, __: number, line: number): void => {
    const path = open.pop() ?? [];
    endLine();
    giveRest({ path, place: "closing" });
    last = { path, place: "beside", line };
  };

  visit(
    json,
    {
      onComment: (offset, length, line) => {
        // A block's later lines are kept relative to its first, which may be indented anew.
        const lineBreak = new RegExp(`(\\r\\n|\\r|\\n)[ \\t]{0,${indents[line]}}`, "g");
        const text = textAt(offset, length).replace(lineBreak, "\n").trimEnd();
        blankLine.lastIndex = offset + length;
        waiting.push({ text, line, endsParagraph: blankLine.test(json) });
      },
      onObjectProperty: (key, _, __, line, ___, path) => begin([...path(), key], line, "above"),
      onLiteralValue: (_, __, ___, line, ____, path) => begin(path(), line, "beside"),
      onSeparator: endLine,
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
    },
    { allowTrailingComma: true },
  );
  endLine();
  giveRest({ path: [], place: "below" });
  return root;
}

function partOf(value: unknown, key: Segment): unknown {
  const isHeld = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return isHeld ? (value as Record<Segment, unknown>)[key] : undefined;
}

function isListOfObjects(value: unknown): value is object[] {
  return Array.isArray(value) && typeof value[0] === "object";
}

/** Records the items of each list in `value` that has comments on or within them. */
export function rememberItems(comments: Comments, value: unknown): Comments {
  if (!comments.within) return comments;
  return {
    ...comments,
    within: comments.within.map(([key, inner]) => [key, rememberItems(inner, partOf(value, key))]),
    ...(isListOfObjects(value) && { items: likenessesOf(value) }),
  };
}

/** A path such as `rail.points[2]`, with a scenario under its name: `scenarios["jump"]`. */
function pathTo(parent: string, { items }: Comments, key: Segment): string {
  if (typeof key === "string" && /^\w+$/.test(key)) return parent ? `${parent}.${key}` : key;
  return `${parent}[${JSON.stringify(items?.[Number(key)].name ?? key)}]`;
}

function orphans(comments: Comments, path: string): string[] {
  const own = PLACES.flatMap((place) => comments[place] ?? []);
  return [
    ...(own.length > 0 ? [`// This was about ${path}, which was removed or replaced:`] : []),
    ...own,
    ...(comments.within ?? []).flatMap(([key, inner]) =>
      orphans(inner, pathTo(path, comments, key)),
    ),
  ];
}

/**
 * Moves comments to where their owners now stand in `value`. One whose owner has gone is put at the
 * end of the list or section that held it, under a line that says so.
 */
export function followOwners(comments: Comments, value: unknown, path = ""): Comments {
  const { items, ...moved } = comments;
  const newIndex = items && pairItems(items, isListOfObjects(value) ? likenessesOf(value) : []);
  const within: [Segment, Comments][] = [];
  const lost: string[][] = [];
  for (const [oldKey, inner] of comments.within ?? []) {
    const key = newIndex ? (newIndex.get(Number(oldKey)) ?? -1) : oldKey;
    const part = partOf(value, key);
    const innerPath = pathTo(path, comments, oldKey);
    if (part === undefined) lost.push(orphans(inner, innerPath));
    else within.push([key, followOwners(inner, part, innerPath)]);
  }
  const { above = [], opening = [], closing = [] } = comments;
  if (typeof value === "object" && value !== null)
    return { ...moved, within, closing: [...closing, ...lost.flat()] };
  // Three numbers may have become one, which has no brackets to hold comments.
  return { above: [...above, ...opening, ...closing, ...lost.flat()], beside: comments.beside };
}
