import type { ScenarioEvent } from "../../presets/schema/event";
import { lastAtOrBefore } from "../kernel/search";

/** The game's own time, which time-scale events slow, speed up and stop. */
export class GameClock {
  /** For each stretch of one scale: when it starts on either clock. */
  private readonly real = [0];
  private readonly game = [0];
  private readonly scales = [1];

  constructor(events: readonly ScenarioEvent[] = []) {
    const changes = events.filter((event) => event.kind === "time-scale");
    for (const { t, scale } of changes.sort((a, b) => a.t - b.t)) {
      this.game.push(this.gameTime(t));
      this.real.push(t);
      this.scales.push(scale);
    }
  }

  get isScaled(): boolean {
    return this.real.length > 1;
  }

  /** The highest scale that holds for at least `seconds` in a row before real time `end`, or else 1. */
  topScale(end: number, seconds = 0): number {
    return this.scales.reduce((top, scale, at) => {
      const lasts = Math.min(end, this.real[at + 1] ?? end) - this.real[at];
      return lasts > seconds ? Math.max(top, scale) : top;
    }, 1);
  }

  gameTime(realTime: number): number {
    const at = lastAtOrBefore(this.real, realTime);
    return this.game[at] + (realTime - this.real[at]) * this.scales[at];
  }

  /** The same for each of a run's frames. With no time scale, that is the column itself. */
  gameTimes(realTimes: Float64Array): Float64Array {
    return this.isScaled ? realTimes.map((time) => this.gameTime(time)) : realTimes;
  }

  /** The last real time at which the game's clock shows `gameTime`. */
  realTime(gameTime: number): number {
    const at = lastAtOrBefore(this.game, gameTime);
    return this.real[at] + ((gameTime - this.game[at]) / this.scales[at] || 0);
  }
}
