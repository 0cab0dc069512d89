import type { ExportedPreset, ExportedRail } from "../runtime/exported-preset";
import type { EngineSpace } from "./engine-space";

/** A flat list, converted `size` numbers at a time. */
function each(list: number[], size: number, convert: (group: number[]) => number[]): number[] {
  const groups = Array.from({ length: list.length / size }, (_, at) =>
    list.slice(at * size, (at + 1) * size),
  );
  return groups.flatMap(convert);
}

function convertRail(rail: ExportedRail, space: EngineSpace): ExportedRail {
  const vectors = (list: number[]): number[] => each(list, 3, (group) => space.vector(group));
  const lengths = (list: number[]): number[] => list.map((value) => space.length(value));
  const { table, ups } = rail;
  return {
    ...rail,
    length: space.length(rail.length),
    lookAt: space.vector(rail.lookAt),
    positions: vectors(rail.positions),
    inHandles: vectors(rail.inHandles),
    outHandles: vectors(rail.outHandles),
    table: { ...table, distances: lengths(table.distances) },
    lookRotations: each(rail.lookRotations, 4, (group) => space.rotation(group)),
    ups: {
      ...ups,
      distances: lengths(ups.distances),
      vectors: each(ups.vectors, 3, (group) => space.direction(group)),
    },
  };
}

/** Every value that has a unit or an axis, taken through `space`. */
export function convertPreset(preset: ExportedPreset, space: EngineSpace): ExportedPreset {
  const { follow, heading, orbit, framing, collision, lens } = preset;
  const { lookAhead, deadZone, holdHeight, bounds } = framing;
  const perAxis = [
    "dampingRatio",
    "stiffness",
    "feedForward",
    "factor",
    "rate",
    "speed",
    "smoothTime",
  ] as const;
  const lengths = <Section, Key extends keyof Section>(
    section: Section,
    ...keys: Key[]
  ): Section => ({
    ...section,
    ...Object.fromEntries(keys.map((key) => [key, space.length(section[key] as number)])),
  });
  const fov = space.fov(lens.fov, lens.aspect);
  const widens = space.conventions.hasHorizontalFov && lens.widenBy > 0;
  return {
    ...preset,
    follow: {
      ...lengths(follow, "maxSpeed", "maxLag"),
      ...Object.fromEntries(perAxis.map((key) => [key, space.perAxis(follow[key])])),
    },
    heading: lengths(heading, "minSpeed"),
    orbit:
      space.conventions.pitchScale < 0
        ? { ...orbit, minPitch: 0 - orbit.maxPitch, maxPitch: 0 - orbit.minPitch }
        : orbit,
    framing: {
      pivot: space.vector(framing.pivot),
      offset: space.vector(framing.offset),
      aimOffset: space.vector(framing.aimOffset),
      lookAhead: { ...lengths(lookAhead, "maxDistance"), time: space.perAxis(lookAhead.time) },
      deadZone: { ...deadZone, ...space.box(deadZone) },
      holdHeight: lengths(holdHeight, "rise", "fall"),
      bounds: { ...bounds, ...space.box(bounds) },
    },
    collision: lengths(collision, "radius", "margin"),
    lens: {
      ...lengths(lens, "fullSpeed"),
      fov,
      widenBy: widens ? space.fov(lens.fov + lens.widenBy, lens.aspect) - fov : lens.widenBy,
    },
    rail: convertRail(preset.rail, space),
  };
}
