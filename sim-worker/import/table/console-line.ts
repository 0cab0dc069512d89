/** How one line of an engine's console is read. */

const NUMBER = String.raw`[-+]?(?:(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?|NaN|nan|inf|Infinity)`;
const COMMA_NUMBER = String.raw`[-+]?\d+,\d+(?:[eE][-+]?\d+)?`;
const FIXED = String.raw`-?\d+\.\d{3,}`;
const VECTOR = [
  String.raw`(?:Vector[234]i?)?\(\s*${NUMBER}(?:\s*[,;]\s*${NUMBER}){1,7}\s*\)`,
  String.raw`\bX=${FIXED},? Y=${FIXED}(?:,? Z=${FIXED})?(?:,? W=${FIXED})?`,
  String.raw`\bP=${NUMBER} Y=${NUMBER} R=${NUMBER}`,
].join("|");
const CLOCK = String.raw`(?:\d{4}-\d\d-\d\d[T ])?\d\d?:\d\d:\d\d(?:[.,]\d+)?Z?`;

function valuePattern(number: string): RegExp {
  const scalar = String.raw`(?<![\w.])(${CLOCK}|${number})(?: ?([mun]?s|[cmk]?m|px|deg|rad)(?!\s*[=:])|f)?(?!\w|\.\d)`;
  return new RegExp(`(${VECTOR})|${scalar}`, "g");
}
const WITH_POINTS = valuePattern(NUMBER);
const WITH_COMMAS = valuePattern(`${COMMA_NUMBER}|${NUMBER}`);

const SOURCE = String.raw`(?:[\w./-]+\.[a-z]+(?:\?\S*)?|VM\d+|\(index\)):\d+(?::\d+)?`;
const STAMP = String.raw`\[?((?:\d{4}[-/.])?\d\d[-/.]\d\d[T -])?(\d\d?[:.]\d\d[:.]\d\d(?:[.,:]\d+)?)Z?\]?`;

/** Unreal's frame number, category and verbosity. */
export const UNREAL =
  /(?:(?<=:\d{3}\])\[[ \d]+\]\w+|^Log[A-Z]\w*): (?:(?:Warning|Error|Display|(?:Very)?Verbose): )?/;

/** Who wrote a line: Unreal; logcat's process, level and tag; or a browser's file and line. */
const WRITER = String.raw`${UNREAL.source}| *(?:\d+ +\d+ [VDIWEF] |[VDIWEF]/)[^:]*: | \d+-\d+ +\S+ +\S+ +[VDIWEF] | ?${SOURCE} (?:\(\d+\) )?`;

/** Firefox puts the file and line last. */
export const SUFFIX = new RegExp(`(?<![,;]) ${SOURCE}$`);

/** What a logger puts before each message. Its numbers are not the game's. */
export const PREFIX = new RegExp(`^(?:${STAMP})?(${WRITER})?`);

/** The calls that Unity lists under each message. */
export const UNITY_STACK =
  /^UnityEngine\.[\w.]+:\w+ ?\(|^\(Filename: |^[\w.`<>/+]+:[\w.<>]+ ?\((?![-\d])/;

/** Such as `state=Run`, which changes from line to line and names no number. */
const WORD_VALUE = /\b\w+(?:=|: ?)[A-Za-z]\w*\b(?!\s*[=:(]|\s*$)/g;

/** The one that says whose line it is. */
const NAME_VALUE = /\b(?:name|id|actor|entity|object)(?:=|: ?)([A-Za-z][\w-]*)/i;

/** An object or list, as JSON and browsers write it. */
const NESTED = /(\w+)[:=] ?(?:\w+ )?[{[]([^{}[\],]*,[^{}[\]]*)[}\]]/g;

/** The one such word that is wanted, as a number. */
const GROUNDED = /((?:grounded|on_?ground|on_?floor)(?:=|: ?))(?:(true)|false)\b/i;

export interface Field {
  label: string;
  text: string;
  isVector: boolean;
}

export interface ConsoleLine {
  /** The time that the logger put before it. */
  stamp?: string;
  message: string;
  /** The words before its first label, which may say whose line it is. */
  tag: string;
  fields: Field[];
}

/** `"pos": {"x": 1, "y": 2}` and `"pos": [1, 2]` both become `pos.x: 1 pos.y: 2`. */
function flattened(message: string): string {
  const flat = message.replace(/["']/g, "").replace(NESTED, (_, owner: string, inner: string) => {
    const named = (member: string, at: number): string =>
      `${owner}.${/[:=]/.test(member) ? "" : `${"xyzw"[at] ?? at}: `}${member.trim()}`;
    return inner.split(",").map(named).join(", ");
  });
  return flat === message ? flat : flattened(flat);
}

export function parseConsoleLine(line: string): ConsoleLine {
  const [prefix = "", date = "", clock] = PREFIX.exec(line) ?? [];
  const own = flattened(line.slice(prefix.length).replace(SUFFIX, ""));
  const message = own.replace(GROUNDED, (_, label, isTrue) => `${label}${isTrue ? 1 : 0}`);
  const scalars = message.replace(/\([^()]*\)/g, "");
  const hasDecimalCommas = !/\d\.\d|\d,-?\d+,-?\d/.test(scalars);
  const fields: Field[] = [];
  let [from, tag] = [0, ""];
  for (const match of message.matchAll(hasDecimalCommas ? WITH_COMMAS : WITH_POINTS)) {
    const [all, vector, scalar, unit] = match;
    const before = message.slice(from, match.index).replace(WORD_VALUE, "");
    const words: string[] = before.match(/\p{L}[\p{L}\w.]*(?:\(\w+\)|\[\w+\])?/gu) ?? [];
    const label = words.splice(vector ? -2 : -1).join(" ");
    if (fields.length === 0) tag = words.join(" ");
    fields.push({
      label: unit ? `${label} [${unit}]`.trim() : label,
      text: (vector ?? scalar).replaceAll("\t", " "),
      isVector: vector !== undefined,
    });
    from = match.index + all.length;
  }
  const stamp = clock && date + clock.replace(/^(\d+)\.(\d+)\./, "$1:$2:");
  return { stamp, message, tag: NAME_VALUE.exec(message)?.[1] ?? tag, fields };
}
