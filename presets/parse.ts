import { findNodeAtLocation, type Node } from "jsonc-parser";
import type { z } from "zod";
import { rememberItems } from "./comments";
import { decodeText } from "../common/decode-text";
import { InputError } from "../common/input-error";
import { JsonSource, shorten } from "./json-source";
import { MAX_FILE_BYTES } from "../common/limits";
import { FORMAT_VERSION, migrate } from "./migrations/migrate";
import { nearestName } from "./schema/field";
import { presetSchema, type Preset } from "./schema/preset";

/** More problems than this are counted, not listed. */
const MAX_LISTED = 5;

export type Path = (string | number)[];

export interface ParsedPreset {
  preset: Preset;
}

export function pathText(path: Path): string {
  const parts = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${shorten(part)}`));
  return parts.join("").slice(1);
}

function nearestNode(root: Node, path: Path): Node {
  return findNodeAtLocation(root, path) ?? nearestNode(root, path.slice(0, -1));
}

function describeIssue(source: JsonSource, issue: z.core.$ZodIssue): string {
  const path = issue.path as Path;
  if (issue.code === "unrecognized_keys") {
    const [key] = issue.keys;
    const property = nearestNode(source.root, [...path, key]).parent ?? source.root;
    const nearest = nearestName(key, issue.message.split(","));
    const name = pathText([...path, key]);
    return `${source.place(property.offset)} ${name} is not a known key; did you mean "${nearest}"?`;
  }
  const node = findNodeAtLocation(source.root, path);
  const { offset } = nearestNode(source.root, path);
  const place = source.place(offset);
  const found = node
    ? source.excerpt(node)
    : source.longList(offset)?.values[path.at(-1) as number];
  return found !== undefined
    ? `${place} ${pathText(path)} ${issue.message}, got ${found}`
    : `${place} ${pathText(path)} is missing: it ${issue.message}`;
}

function checkVersion(source: JsonSource): void {
  const { root } = source;
  if (root.type !== "object") {
    const found = source.excerpt(root);
    throw new InputError(`${source.place(root.offset)} a preset is an object in { }, got ${found}`);
  }
  const version = findNodeAtLocation(root, ["version"]);
  if (!version) {
    throw new InputError(
      `${source.place(root.offset)} version is missing: a preset starts with "version": ${FORMAT_VERSION}`,
    );
  }
  if (version.type === "number" && version.value > FORMAT_VERSION) {
    throw new InputError(
      `${source.place(version.offset)} version ${version.value} is newer than this Camfeel, which reads up to version ${FORMAT_VERSION}. Update Camfeel to open it.`,
    );
  }
}

/** Whether `text` has a version and only a preset's sections, whatever mistakes are in them. */
export function isMeantAsPreset(text: string): boolean {
  try {
    const source = new JsonSource(text, "");
    checkVersion(source);
    const values = source.value() as Record<string, unknown>;
    const isKnown = (key: string): boolean => Object.hasOwn(presetSchema.shape, key);
    return typeof values.version === "number" && Object.keys(values).every(isKnown);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Reads a preset file. Throws an `InputError` that gives file, line, field and what is allowed. */
export function parsePreset(content: Uint8Array | string, fileName: string): ParsedPreset {
  if (content.length > MAX_FILE_BYTES) {
    throw new InputError(`${fileName} is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  }
  const text = typeof content === "string" ? content : decodeText(content);
  const source = new JsonSource(text, fileName);
  checkVersion(source);

  const result = presetSchema.safeParse(migrate(source.value() as object));
  if (!result.success) {
    const { issues } = result.error;
    const lines = issues.slice(0, MAX_LISTED).map((issue) => describeIssue(source, issue));
    if (issues.length > MAX_LISTED) lines.push(`and ${issues.length - MAX_LISTED} more`);
    throw new InputError([...new Set(lines)].join("\n"));
  }

  const { extensions, ...known } = result.data;
  const preset: Preset = known;
  const own = extensions && findNodeAtLocation(source.root, ["extensions"]);
  if (own) preset.extensions = source.verbatim(own);
  const comments = source.comments();
  if (comments) preset.comments = rememberItems(comments, preset);
  return { preset };
}
