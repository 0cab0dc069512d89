import { MAX_DURATION } from "../../common/limits";
import type { PresetLevel } from "../../presets/schema/level";
import type { Rail } from "../../presets/schema/rail";
import type { Scenario } from "../../presets/schema/scenario";
import type { TargetOf } from "../../presets/schema/target";
import { bounceAt, contactTime, fallAt, slideAt, stoppingTime } from "../kernel/ballistics";
import { bisect } from "../kernel/search";
import { Vec3 } from "../kernel/vec3";
import { startOf } from "../level/floor";
import { sourceOf, type SharedLevel } from "../level/level";
import { solidOf } from "../level/solid-of";
import { groundHeight, terrainOf } from "../level/terrain";
import { Facing, type TargetMotion } from "./motion";
import { floorAlong } from "./on-floor";
import { railJourney } from "./rail-config";
import { keySamples, SampledMotion } from "./samples";

function keyedMotion(
  target: TargetOf<"keys">,
  { obstacles = [] }: Scenario,
  level?: PresetLevel,
): TargetMotion {
  const motion = new SampledMotion(keySamples(target.keys), target.interpolation);
  if (!target.onGround) return motion;
  const [terrain, mesh] = [terrainOf(obstacles), level && solidOf(level)];
  if (!terrain && !mesh) return motion;
  const end = Math.min(target.keys[target.keys.length - 1].t, MAX_DURATION);
  const floorAt = mesh && floorAlong(motion, end, mesh, startOf(level)[1]);
  return {
    jumps: motion.jumps,
    corners: motion.corners,
    sample(out, time, before) {
      motion.sample(out, time, before);
      const { x, z } = out.position;
      const ground = terrain ? groundHeight(terrain.base, terrain.hills, x, z) : -Infinity;
      out.position.y += floorAt ? Math.max(ground, floorAt(time, before)) : ground;
    },
  };
}

/** Starts on the +X side of the centre and turns left. */
function circleMotion({ center, radius, speed }: TargetOf<"circle">): TargetMotion {
  return {
    jumps: [],
    corners: [0],
    sample(out, time) {
      const angle = (speed * time) / radius;
      const [x, y, z] = center;
      out.position.set(x + radius * Math.cos(angle), y, z - radius * Math.sin(angle));
      out.rotation.set(0, Math.sin(angle / 2), 0, Math.cos(angle / 2));
    },
  };
}

function jumpMotion(target: TargetOf<"jump">, duration: number): TargetMotion {
  const { speed, height, airTime, groundTime } = target;
  const period = groundTime + airTime;
  const facing = new Facing();
  const corners: number[] = [];
  for (let count = 0; count * period <= duration; count++) {
    corners.push(count * period, count * period + groundTime);
  }
  return {
    jumps: [],
    corners,
    sample(out, time) {
      const flown = Math.max(0, (time % period) - groundTime) / airTime;
      out.position.set(speed * time, 4 * height * flown * (1 - flown), 0);
      out.grounded = flown === 0;
      facing.write(out.rotation, -Math.PI / 2);
    },
  };
}

/** Contacts that count as corners. After this many a bounce is too small to see. */
const BOUNCES = 200;

function physicalMotion(
  target: TargetOf<"fall" | "bounce" | "slide">,
  duration: number,
): TargetMotion {
  const facing = new Facing();
  const corners =
    target.kind === "fall"
      ? [bisect(0, duration, (time) => fallAt(target, time).position <= 0)]
      : target.kind === "slide"
        ? [stoppingTime(target)]
        : Array.from({ length: BOUNCES }, (_, count) => contactTime(target, count));
  return {
    jumps: [],
    corners: [0, ...corners],
    sample(out, time) {
      if (target.kind === "slide") {
        out.position.set(slideAt(target, time).position, 0, 0);
        return facing.write(out.rotation, -Math.PI / 2);
      }
      const { position } = target.kind === "fall" ? fallAt(target, time) : bounceAt(target, time);
      out.position.set(0, Math.max(0, position), 0);
      out.grounded = position <= 0;
    },
  };
}

function railMotion(rail: Rail | undefined): TargetMotion {
  const journey = railJourney(rail);
  const tangent = new Vec3();
  return {
    jumps: [],
    corners: Array.from(journey.stations, (station) => journey.timeAt(station)),
    sample(out, time) {
      const { segment, u } = journey.seek(time).place;
      journey.position(out.position);
      out.rotation.setLookAlong(journey.table.curve.segments[segment].tangent(tangent, u));
    },
  };
}

export function targetMotion(scenario: Scenario, rail?: Rail, level?: SharedLevel): TargetMotion {
  const { target, duration } = scenario;
  switch (target.kind) {
    case "rail":
      return railMotion(rail);
    case "keys":
      return keyedMotion(target, scenario, sourceOf(level));
    case "recording":
      return new SampledMotion(target, "linear");
    case "fall":
    case "bounce":
    case "slide":
      return physicalMotion(target, duration);
    case "circle":
      return circleMotion(target);
    case "jump":
      return jumpMotion(target, duration);
  }
}
