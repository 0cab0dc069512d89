/** What the generators of C# and C++ share. Code is a list of lines. */
import { capitalised } from "../../common/units";
import type { NumberField } from "../../presets/schema/field";
import { isSection, otherEnd, type Setting, type Value } from "../../presets/schema/settings";
import { literal } from "./text";

type Choice = Extract<Value, { type: "choice" }>;

export function block(head: string, lines: string[], indent: string, end = ""): string[] {
  return [head, "{", ...lines.map((line) => line && indent + line), `}${end}`];
}

/** With an empty line between each two. */
export function spaced(...parts: string[][]): string[] {
  return parts.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

/** A type's fields: each value apart, under its comment, and then the sections, which have none. */
export function members(settings: Setting[], linesOf: (setting: Setting) => string[]): string[] {
  const values = settings.filter((setting) => !isSection(setting));
  return spaced(...values.map(linesOf), settings.filter(isSection).flatMap(linesOf));
}

export function choicesIn(settings: Setting[]): Choice[] {
  return settings.filter((setting) => setting.type === "choice");
}

export function quotedWords({ field }: Choice): string {
  return `"${Object.keys(field.options).join('", "')}"`;
}

export function rangeOf({ min, max }: NumberField): string {
  return `${literal(min)}, ${literal(max)}`;
}

/** `FollowLaw`, for the `law` of `follow`. */
export function enumName(owner: string, { key }: Setting): string {
  return capitalised(owner) + capitalised(key);
}

/** `SmoothDamp`, for "smooth-damp". */
export function memberName(word: string): string {
  return word.split("-").map(capitalised).join("");
}

/** `{ Fixed, Frame }`, in the order of the choice's words. */
export function enumBody({ field }: Choice): string {
  return `{ ${Object.keys(field.options).map(memberName).join(", ")} }`;
}

/** The other end of its range, or itself if it is not one. */
export function partnerOf(value: Value, beside: Setting[]): Value {
  const isOtherEnd = ({ key, type }: Setting): boolean =>
    key === otherEnd(value) && type === value.type;
  return (beside.find(isOtherEnd) as Value | undefined) ?? value;
}
