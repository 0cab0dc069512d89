import type { Triple } from "../../presets/schema/field";
import { readObjFaces } from "./level/obj-faces";
import { pointsPath } from "./points-path";
import type { Contents, Reading } from "./reading";
import { CANONICAL, SourceSpace } from "./source-space";

interface Edge {
  ends: [number, number];
  owner: string;
  isUsed: boolean;
}

/** Edges come in any order. A chain runs between ends or forks, and what is left are loops. */
function chainsOf(edges: Edge[]): { owner: string; vertices: number[] }[] {
  const touching = new Map<number, Edge[]>();
  for (const edge of edges) {
    for (const end of edge.ends) if (!touching.get(end)?.push(edge)) touching.set(end, [edge]);
  }
  const isThrough = (vertex: number): boolean => touching.get(vertex)?.length === 2;
  const walk = (first: Edge, from: number): { owner: string; vertices: number[] } => {
    const vertices = [from];
    for (let edge: Edge | undefined = first; edge;) {
      edge.isUsed = true;
      const next: number = edge.ends[edge.ends[0] === vertices.at(-1) ? 1 : 0];
      vertices.push(next);
      edge = isThrough(next) ? touching.get(next)?.find(({ isUsed }) => !isUsed) : undefined;
    }
    return { owner: first.owner, vertices };
  };
  const starts = [...touching.keys()].sort(
    (a, b) => Number(isThrough(a)) - Number(isThrough(b)) || a - b,
  );
  return starts.flatMap((vertex) =>
    (touching.get(vertex) ?? []).flatMap((edge) => (edge.isUsed ? [] : walk(edge, vertex))),
  );
}

const UNSTATED = "OBJ does not say. Blender exports with Y up.";

/** A file with polylines is a rail, unless it is asked for as a level. */
export function readObj(text: string, reading: Reading): Contents {
  const { kind } = reading.options;
  const [hasFaces, hasLines] = [
    /^[ \t]*f[ \t]/m.test(text),
    /^[ \t]*l[ \t]+\S+[ \t]+\S/m.test(text),
  ];
  if (hasFaces && hasLines)
    reading.assume(
      "kind",
      "rail",
      "It has polylines. It has faces too, so it can be read as a level.",
    );
  if (kind !== "level" && (kind || hasLines || !hasFaces)) return readPolylines(text, reading);
  return {
    kind: "level",
    format: "OBJ faces",
    objects: readObjFaces(text, reading),
    why: UNSTATED,
  };
}

function readPolylines(text: string, reading: Reading): Contents {
  const vertices: Triple[] = [];
  const edges: Edge[] = [];
  let owner = "";
  text
    .replace(/\\\r?\n/g, " ")
    .split(/\r\n|\r|\n/)
    .forEach((line, index) => {
      const [keyword, ...words] = line.replace(/#.*/, "").trim().split(/\s+/);
      if (keyword === "o" || keyword === "g") owner = words.join(" ");
      if (keyword === "v") {
        const position = words.slice(0, 3).map((word) => Number(word.replace(",", ".")));
        if (position.length < 3 || !position.every(Number.isFinite))
          reading.fail("has a vertex that is not three numbers.", index + 1);
        vertices.push(position as Triple);
      }
      if (keyword !== "l") return;
      if (words.length < 2)
        reading.note(`Left out a line with under two vertices, on line ${index + 1}.`);
      // From 1, or back from the latest.
      const ends = words
        .map((word) => Number(word.split("/")[0]))
        .map((at) => (at < 0 ? vertices.length + at : at - 1));
      for (let at = 1; at < ends.length; at++) {
        if (ends[at - 1] !== ends[at])
          edges.push({ ends: [ends[at - 1], ends[at]], owner, isUsed: false });
      }
    });
  if (edges.length === 0)
    reading.fail("has no polylines (l records). Export the curve itself, with no bevel or faces.");
  const stray = edges.flatMap(({ ends }) => ends).find((end) => !vertices[end]);
  if (stray !== undefined)
    reading.fail(`has a line to vertex ${stray + 1}, but only ${vertices.length} vertices.`);
  const space = new SourceSpace(reading, {
    ...CANONICAL,
    why: UNSTATED,
  });
  const items = chainsOf(edges).map((chain) =>
    space.path(
      pointsPath(chain.owner, chain.vertices.length, (at) => vertices[chain.vertices[at]], reading),
    ),
  );
  return { kind: "rail", format: "OBJ polylines", items };
}
