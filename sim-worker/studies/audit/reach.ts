/** Where the player can get to from the start, by walking, dropping and jumping. */
import { Vec3 } from "../../kernel/vec3";
import { STEP } from "../../scenario/play/character";
import { Walker, type Gait } from "../../scenario/play/walker";
import { OPEN, SIDES, type Foothold, type Footholds } from "./footholds";
import type { Site } from "./site";
import { letFall, steerTo } from "./steering";

/** Metres that a leap may go beyond a level jump, by landing lower down. */
const LONGEST_DIVE = 6;

/** Take-offs that are tried for each landing, in each direction. */
const TAKE_OFFS = 4;

/** Metres. A longer leap is taken at a run. */
const STANDING_LEAP = 1.5;

/** Metres over the feet, of a line that is clear in any leap that can be made. */
const FLIGHT_LINE = 1;

/** Marks all that steps lead to from `first`, and adds it to `reached`. */
function flood(footholds: Footholds, first: Foothold | undefined, reached: Foothold[]): void {
  if (!first || first.isReached) return;
  first.isReached = true;
  for (let at = reached.push(first) - 1; at < reached.length; at++) {
    footholds.link(reached[at]);
    for (const next of reached[at].next) {
      if (!next || next.isReached) continue;
      next.isReached = true;
      reached.push(next);
    }
  }
}

/** Metres over the ground that a running jump covers before it is `rise` up. NaN if it never is. */
function rangeOf({ speed, gravity, jumpHeight }: Gait, rise: number): number {
  const seconds = (height: number): number => Math.sqrt((2 * height) / gravity);
  return speed * (seconds(jumpHeight) + seconds(jumpHeight + STEP - rise));
}

/** For each take-off, the ledges out of reach that a leap from it might land on. */
function possibleLeaps(
  footholds: Footholds,
  open: Set<Foothold>,
  gait: Gait,
): Map<Foothold, Foothold[]> {
  const { step } = footholds.lattice;
  const leaps = new Map<Foothold, Foothold[]>();
  const lookOut = (to: Foothold, across: number, down: number): void => {
    const stride = step * Math.hypot(across, down);
    const most = Math.ceil((rangeOf(gait, 0) + LONGEST_DIVE) / stride);
    for (let out = 1, found = 0; out <= most && found < TAKE_OFFS; out++) {
      for (const from of footholds.at(to.column + out * across, to.row + out * down)) {
        const range = rangeOf(gait, to.feet.y - from.feet.y) + 3 * step;
        if (!(out * stride <= range && (from.isReached || open.has(from)))) continue;
        found++;
        if (leaps.has(from)) leaps.get(from)?.push(to);
        else leaps.set(from, [to]);
      }
    }
  };
  for (const to of open) {
    for (const [side, [across, down]] of SIDES.entries()) {
      if (to.joined(side)) continue;
      for (const veer of [0, 1, -1]) lookOut(to, across + veer * down, down + veer * across);
    }
  }
  return leaps;
}

/** Where the real character lands in a leap at `to`, if that is somewhere new. */
function landing(
  footholds: Footholds,
  site: Site,
  from: Foothold,
  to: Foothold,
): Foothold | undefined {
  const { gait, underfoot } = site;
  const isClearAt = (y: number): boolean => {
    const [up, over] = [from, to].map(({ feet }) => new Vec3().set(feet.x, y, feet.z));
    const line = [from.feet, up, over, to.feet];
    return [1, 0, 2].every((at) => footholds.isClear(line[at], line[at + 1], FLIGHT_LINE));
  };
  const heights = [Math.max(from.feet.y, to.feet.y), from.feet.y + gait.jumpHeight, to.feet.y];
  if (!heights.some(isClearAt)) return undefined;
  const way = new Vec3().set(to.feet.x - from.feet.x, 0, to.feet.z - from.feet.z);
  const speed = way.normalize() > STANDING_LEAP ? gait.speed : 0;
  for (const jump of ["now", "at the edge", "never"] as const) {
    const walker = new Walker(underfoot, gait, from.feet.toTriple());
    walker.velocity.scale(way, speed);
    steerTo(walker, to.feet, jump);
    const end = walker.grounded && walker.falls === 0 && footholds.nearest(walker.position);
    if (end && !end.isReached) return end;
  }
  return undefined;
}

/** Sets `isReached`. Gives the footholds that are out of reach, but for those inside a solid. */
export function findReach(footholds: Footholds, site: Site): Foothold[] {
  const reached: Foothold[] = [];
  const walker = new Walker(site.underfoot, site.gait, site.start);
  if (letFall(walker)) flood(footholds, footholds.nearest(walker.position), reached);
  // A room may be a box with its faces outwards. Where the player starts or walks is not solid.
  const outside = reached[0]?.depth ?? 0;
  const open = footholds.all.filter(
    (each) =>
      !each.isReached && each.depth <= outside && (outside > 0 || !footholds.isBuried(each)),
  );
  for (const each of open) footholds.link(each);
  const leaps = possibleLeaps(footholds, new Set(open), site.gait);
  // The list grows as it is gone through.
  for (const from of reached) {
    for (const to of leaps.get(from) ?? [])
      if (!to.isReached) flood(footholds, landing(footholds, site, from, to), reached);
  }
  return open.filter(({ isReached }) => !isReached);
}

/**
 * Where a player might be all the same, if the start was only a guess: in the open on anything but a
 * roof, and wherever steps lead from there. That leaves out the gaps that are sealed between blocks.
 */
export function likelyFloors(footholds: Footholds, unreached: Foothold[]): Set<Foothold> {
  const left = new Set(unreached);
  const isRoof = (each: Foothold): boolean => {
    const [top, ...under] = footholds.at(each.column, each.row);
    return each === top && under.some((other) => other.isReached || left.has(other));
  };
  const likely = new Set(unreached.filter((each) => each.room === OPEN && !isRoof(each)));
  // The set grows as it is gone through.
  for (const each of likely)
    for (const next of each.next) if (next && left.has(next)) likely.add(next);
  return likely;
}
