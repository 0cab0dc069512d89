/** What each object of a level does. Stateless. */
import type { Role, Roles } from "../../presets/schema/level";

export function blocks(role: Role): boolean {
  return role === "blocks" || role === "blocks-only";
}

export function isDrawn(role: Role): boolean {
  return role === "blocks" || role === "drawn-only";
}

/** `parts` is a pattern split at its stars. */
function matches(parts: string[], name: string): boolean {
  if (!name.startsWith(parts[0])) return false;
  let at = parts[0].length;
  for (const part of parts.slice(1, -1)) {
    at = name.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return name.slice(at).endsWith(parts[parts.length - 1]);
}

/** Gives an object's role: that of the last of `roles` to name it, or else its own. */
export function roleFinder(roles: Roles = []): (object: { name: string; role: Role }) => Role {
  const exact = new Map(roles.map(({ name }, index) => [name, index]));
  const patterns = roles.flatMap(({ name }, index) =>
    name.includes("*") ? { parts: name.split("*"), index } : [],
  );
  return ({ name, role }) => {
    const pattern = patterns.findLast(({ parts }) => matches(parts, name));
    return roles[Math.max(exact.get(name) ?? -1, pattern?.index ?? -1)]?.role ?? role;
  };
}

/** `roles` with `name`, which may be a pattern, given `role`. Entries that it overrides are dropped. */
export function withRole(roles: Roles = [], name: string, role: Role): Roles {
  const parts = name.split("*");
  const isOverridden = (other: string): boolean =>
    other === name || (parts.length > 1 && matches(parts, other));
  return [...roles.filter((each) => !isOverridden(each.name)), { name, role }];
}
