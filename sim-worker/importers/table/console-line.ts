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

/** Unreal's date, frame number, category and verbosity. */
export const UNREAL_PREFIX =
  /^(?:\[(\d{4})\.(\d\d)\.(\d\d)-(\d\d)\.(\d\d)\.(\d\d):(\d{3})\]\[[ \d]+\]\w+|Log[A-Z]\w*): (?:(?:Warning|Error|Display|Verbose|VeryVerbose): )?/;

/** The calls that Unity lists under each message. */
export const UNITY_STACK =
  /^UnityEngine\.[\w.]+:\w+ ?\(|^\(Filename: |^[\w.`<>/+]+:[\w.<>]+ ?\((?![-\d])/;

/** Such as `state=Run`, which changes from line to line and names no number. */
const WORD_VALUE = /\b\w+(?:=|: ?)[A-Za-z]\w*\b(?!\s*[=:(]|\s*$)/g;

/** The one such word that is wanted, as a number. */
const GROUNDED = /((?:grounded|on_?ground|on_?floor)(?:=|: ?))(?:(true)|false)\b/i;

export interface Field {
  label: string;
  text: string;
  isVector: boolean;
}

export interface ConsoleLine {
  /** The time that the engine put before it. */
  stamp?: string;
  message: string;
  /** The words before its first label, which may say whose line it is. */
  tag: string;
  fields: Field[];
}

export function parseConsoleLine(line: string): ConsoleLine {
  const [prefix = "", year, month, day, hour, minute, second, ms] = UNREAL_PREFIX.exec(line) ?? [];
  const message = line
    .slice(prefix.length)
    .replace(GROUNDED, (_, label, isTrue) => `${label}${isTrue ? 1 : 0}`);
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
  const stamp = year && `${year}-${month}-${day}T${hour}:${minute}:${second}.${ms}`;
  return { stamp, message, tag, fields };
}
