import type { Scenario } from "../../../presets/schema/scenario";
import type { PlayFrame, PlayStart, Sample } from "../../../sim-worker/scenario/play/session";

/** Seconds. Recording stops by itself after this long. */
export const LONGEST_TAKE = 600;

/** A take while it is being recorded. The page holds it, so that it outlives a crashed worker. */
export class Take {
  private readonly samples: Sample[] = [];
  private readonly frameTimes: number[] = [];
  private readonly events: NonNullable<Scenario["events"]> = [];

  constructor(private readonly start: Pick<PlayStart, "character" | "obstacles">) {}

  /** Seconds. */
  get duration(): number {
    return this.samples.at(-1)?.t ?? 0;
  }

  add({ sample, ms, fell }: PlayFrame): void {
    if (fell) this.events.push({ kind: "teleport", t: sample.t });
    if (this.samples.push(sample) > 1) this.frameTimes.push(ms);
  }

  toScenario(name: string): Scenario {
    const { character, obstacles } = this.start;
    const columns = Object.fromEntries(
      (Object.keys(this.samples[0]) as (keyof Sample)[]).map((key) => [
        key,
        Float64Array.from(this.samples, (sample) => sample[key]),
      ]),
    ) as Record<keyof Sample, Float64Array>;
    return {
      name,
      duration: this.duration,
      body: character === "car" ? "car" : "person",
      target: { kind: "recording", ...columns },
      frames: { name: "as played", ms: Float64Array.from(this.frameTimes) },
      ...(this.events.length > 0 && { events: this.events }),
      ...(obstacles.length > 0 && { obstacles }),
    };
  }
}
