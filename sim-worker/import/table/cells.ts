/** How one cell of a table is read. */

const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const WITH_MARKS = /^[-+]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/;
const CLOCK =
  /^(?:(\d{4})[-/.](\d\d)[-/.](\d\d)[T _-]|\d\d?[-/.]\d\d?(?:[-/.]\d+)?,? )?(?:(\d+):)?(\d\d?):(\d\d)(?:[.,:](\d*))?(?: ?([AP])M)?(?:Z|([-+])(\d\d):?(\d\d))?$/i;
/** Such as 20240102100050, which is a number too. */
export const COMPACT_DATE =
  /^\s*(20\d\d)(0\d|1[0-2])([0-3]\d)[T_ -]?([0-2]\d)([0-5]\d)([0-5]\d)(?:\.(\d+)|(\d{3}))?Z?\s*$/;
const LABELLED = /([A-Z][a-z]*)\s*[=:]\s*([-+]?[\d.]+(?:,\d+)?(?:[eE][-+]?\d+)?)/gi;

export type Mark = "point" | "comma";

/** A number without what spreadsheets and code put round it: spaces, a typographic minus, an f. */
export function bare(cell: string): string {
  return cell
    .normalize("NFKC")
    .trim()
    .replace(/^(?:="(.*)"|"(.*)"|'(.*))$/, "$1$2$3")
    .replace(/^[−–]/, "-")
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, "")
    .replace(/(?<=\d)f$/, "");
}

/** The decimal mark that a bare number shows, `either` for one like 1,234, and `null` for none. */
export function markOf(text: string): Mark | "either" | null {
  const [point, comma] = [text.lastIndexOf("."), text.lastIndexOf(",")];
  if (point < 0 && comma < 0) return null;
  if (point >= 0 && comma >= 0) return point > comma ? "point" : "comma";
  if (!GROUPED.test(text)) return point >= 0 ? "point" : "comma";
  if (text.search(/[.,]/) === Math.max(point, comma)) return "either";
  return point >= 0 ? "comma" : "point";
}

/** A bare number with a point as its only mark, or `null` if it is no number. */
export function withPoint(text: string, usual: Mark | undefined): string | null {
  if (!WITH_MARKS.test(text)) return null;
  const shown = markOf(text);
  const mark = shown === "either" ? (usual ?? (text.includes(",") ? "comma" : "point")) : shown;
  const [decimal, grouping] = mark === "comma" ? [",", "."] : [".", ","];
  const [whole] = text.split(decimal);
  if (whole.includes(grouping) && !GROUPED.test(whole)) return null;
  const plain = text.replaceAll(grouping, "").replace(",", ".");
  return PLAIN.test(plain) ? plain : null;
}

/** A time of day, as whole seconds and their fraction. A date counts only if its year comes first. */
export function clockTime(cell: string): [number, number] | null {
  const match = CLOCK.exec(cell.replace(COMPACT_DATE, "$1-$2-$3 $4:$5:$6.$7$8").trim());
  if (!match) return null;
  const [, year, month, day, hours, minutes, seconds, , , , zoneHours, zoneMinutes] = match.map(
    (part) => Number(part ?? 0),
  );
  const [fraction = "", half, zoneSign = "+"] = match.slice(7);
  // Days by the civil calendar, with the year starting in March so that a leap day comes last.
  const years = year - Number(month < 3);
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const days = 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
  const hour = half ? (hours % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  const ahead = Number(`${zoneSign}1`) * (60 * zoneHours + zoneMinutes);
  return [((days * 24 + hour) * 60 + minutes - ahead) * 60 + seconds, Number(`0.${fraction}`)];
}

export interface Compound {
  /** Such as x, y, z. Unreal writes its own; others go by place. */
  labels: string[];
  parts: string[];
  isLabelled: boolean;
}

/** A vector in one cell: `(1, 2, 3)`, `Vector3(1, 2, 3)`, `1 2 3` or `X=1 Y=2 Z=3`. */
export function compound(cell: string): Compound | null {
  if (cell.length > 400) return null;
  const labelled = [...cell.matchAll(LABELLED)];
  if (
    labelled.length >= 2 &&
    !/[a-z\d]/i.test(cell.replace(LABELLED, "").replace(/^\s*\w*\(/, ""))
  ) {
    const labels = labelled.map(([, label]) => label.toLowerCase());
    return { labels, parts: labelled.map(([, , part]) => part), isLabelled: /=/.test(cell) };
  }
  const inner = (/^\s*\w*[([<]([^()]*)[)\]>]\s*$/.exec(cell)?.[1] ?? cell).trim();
  const spaced = inner.split(/,\s+|\s*;\s*|\s+/);
  const parts = spaced.length > 1 || inner === cell.trim() ? spaced : inner.split(",");
  const isVector =
    parts.length >= 2 &&
    parts.length <= 4 &&
    parts.every((part) => WITH_MARKS.test(bare(part)) || /nan|inf/i.test(part));
  return isVector
    ? { labels: ["x", "y", "z", "w"].slice(0, parts.length), parts, isLabelled: false }
    : null;
}

/** How many numbers a cell holds. */
export function numbersIn(cell: string): number {
  if (withPoint(bare(cell), undefined) !== null || clockTime(cell)) return 1;
  return compound(cell)?.parts.length ?? 0;
}

export const isWords = (cell = ""): boolean => /\p{L}/u.test(cell) && numbersIn(cell) === 0;

const OPENS = /^\s*\w*[([<][^)\]>]*$/;
const LABEL_AT_START = /^\s*(?:([XYZWPR])|Pitch|Yaw|Roll)=/;

/** Joins up again each vector that the table's separator has cut into pieces. */
export function regroup(cells: string[], separator: string): string[] {
  const joined: string[] = [];
  for (let at = 0; at < cells.length; at++) {
    let end = at;
    if (OPENS.test(cells[at])) {
      end = cells.findIndex(
        (cell, index) => index > at && index <= at + 7 && /[)\]>]\s*$/.test(cell),
      );
    } else if (/^\s*(X|P|Pitch)=\S*\s*$/.test(cells[at])) {
      while (LABEL_AT_START.test(cells[end + 1] ?? "") && !/^\s*(X|P|Pitch)=/.test(cells[end + 1]))
        end++;
    }
    joined.push(end > at ? cells.slice(at, end + 1).join(separator) : cells[at]);
    at = Math.max(at, end);
  }
  return joined;
}
