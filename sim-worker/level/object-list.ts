/** One page of a level's objects. A level may have half a million, so the page is never sent them all. */
import type { PresetLevel, Role } from "../../presets/schema/level";
import { summaryOf, type ObjectSummary } from "./objects";
import { roleFinder } from "./roles";
import { meshOf } from "./solid-of";

export interface ObjectList {
  matched: number;
  /** How many of those have each role. */
  roles: Partial<Record<Role, number>>;
  /** With the user's roles applied. */
  rows: ObjectSummary[];
  /** Names for `level.roles` that together stand for just the objects that matched. */
  patterns: string[];
}

/** The filter as a pattern, spelt as `name` spells it, since a role's name minds its case. */
function patternIn(name: string, parts: RegExp[]): string | null {
  let [pattern, from] = ["*", 0];
  for (const part of parts) {
    part.lastIndex = from;
    const found = part.exec(name);
    if (!found) return null;
    [pattern, from] = [`${pattern}${found[0]}*`, part.lastIndex];
  }
  return pattern;
}

/** `filter` is any part of a name, in any case. A `*` in it stands for any text. */
export function levelObjects(request: {
  level: PresetLevel;
  filter: string;
  first: number;
  count: number;
}): ObjectList {
  const { level, filter, first, count } = request;
  const parts = filter
    .trim()
    .split("*")
    .filter(Boolean)
    .map((part) => new RegExp(part.replace(/[\\^$.+?()[\]{}|]/g, "\\$&"), "gi"));
  const roleOf = roleFinder(level.roles);
  const list: ObjectList = { matched: 0, roles: {}, rows: [], patterns: [] };
  const patterns = new Set<string>();
  for (const object of summaryOf(meshOf(level))) {
    const pattern = patternIn(object.name, parts);
    if (pattern === null) continue;
    patterns.add(pattern);
    const role = roleOf(object);
    list.roles[role] = (list.roles[role] ?? 0) + 1;
    if (list.matched++ >= first && list.rows.length < count) list.rows.push({ ...object, role });
  }
  return { ...list, patterns: [...patterns] };
}
