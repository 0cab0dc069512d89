import { round } from "../round";
import { Vec3 } from "../vec3";
import { Sweep, type SweepCallback } from "./io";
import { NO_LENGTH } from "./shot";

/** Metres. Each sweep's sphere is this much smaller than the last, so it never starts touching. */
export const SKIN = 0.001;

/** Tries at moving a sphere out of what it started in. Each overshoots ten times as far. */
const ESCAPES = 4;

/** Where a sphere's centre was when it touched something, and the normal of that surface. */
export class Contact {
  readonly centre = new Vec3();
  readonly normal = new Vec3();
  /** Metres that the sphere had gone. */
  distance = 0;
  /** The part of its move that it did not make. */
  readonly rest = new Vec3();
}

/** Asks the game about the level. Each answer is overwritten by the next. */
export class Probe {
  sweep: SweepCallback | null = null;
  /** How many it has made since this was last set to 0. */
  sweeps = 0;
  private readonly query = new Sweep();
  private readonly contact = new Contact();
  private readonly line = new Vec3();

  /** What a sphere meets along a line. Rounding can start one inside a wall, which counts as nothing. */
  along(origin: Vec3, direction: Vec3, length: number, radius: number): Contact | null {
    const hits = this.cast(origin, direction, length, radius);
    return hits && !this.query.startedInside ? this.noteContact() : null;
  }

  /** The same, on the way from one point to another. */
  towards(from: Vec3, to: Vec3, radius: number): Contact | null {
    const length = this.line.subtract(to, from).normalize();
    if (length < NO_LENGTH) this.line.set(0, 1, 0);
    return this.along(from, this.line, length, Math.max(0, round(radius)));
  }

  /** Whether the latest sphere was inside something from the start. */
  get startedInside(): boolean {
    return this.query.startedInside;
  }

  /** What a sphere meets on its way to `to`. If it starts inside something, `from` is moved out. */
  between(from: Vec3, to: Vec3, radius: number): Contact | null {
    const { query, line } = this;
    for (let escape = 0; escape <= ESCAPES; escape++) {
      const length = line.subtract(to, from).normalize();
      if (length < NO_LENGTH) line.set(0, 1, 0);
      if (!this.cast(from, line, length, radius)) return null;
      if (!query.startedInside) return this.noteContact();
      from.addScaled(from, query.normal, round(query.distance + SKIN * 10 ** escape));
    }
    return null;
  }

  /** An answer that is not finite counts as no hit. */
  private cast(origin: Vec3, direction: Vec3, length: number, radius: number): boolean {
    const { query } = this;
    query.origin.copy(origin);
    query.direction.copy(direction);
    query.length = length;
    query.radius = radius;
    query.startedInside = false;
    this.sweeps = (this.sweeps + 1) | 0;
    const hits = this.sweep?.(query) && Number.isFinite(query.distance) && query.normal.isFinite();
    if (!hits) query.startedInside = false;
    return Boolean(hits);
  }

  private noteContact(): Contact {
    const { contact } = this;
    const { origin, direction, length, distance, normal } = this.query;
    contact.centre.addScaled(origin, direction, distance);
    contact.normal.copy(normal);
    contact.distance = round(distance);
    contact.rest.scale(direction, length - distance);
    return contact;
  }
}
