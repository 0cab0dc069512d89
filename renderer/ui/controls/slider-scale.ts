import { shareOf } from "../../../common/scale";
import type { NumberField } from "../../../presets/schema/field";
import { roundToDigits } from "../../../common/units";

export type SliderRange = NonNullable<NumberField["slider"]>;

/** Positions along a track. */
export const NOTCHES = 1000;

/** On a limit's slider, the positions past this one mean "no limit". */
const LAST_LIMITED = 960;

/** How far one press of an arrow key moves, in notches. */
export const NUDGE = 10;

/** Maps values to a slider's notches and back, landing on numbers that a person would type. */
export class SliderScale {
  private readonly top: number;

  constructor(
    private readonly range: SliderRange,
    canBeOff = false,
  ) {
    this.top = canBeOff ? LAST_LIMITED : NOTCHES;
  }

  notchOf(value: number | null): number {
    if (value === null) return NOTCHES;
    const { min, max, scale } = this.range;
    return shareOf({ range: [min, max], log: scale === "log" }, value) * this.top;
  }

  valueAt(notch: number): number | null {
    if (notch > this.top && this.top < NOTCHES) return null;
    const { min, max, scale } = this.range;
    const share = Math.min(1, Math.max(0, notch / this.top));
    if (scale === "log") return roundToDigits(min * (max / min) ** share, 2);
    const grain = 10 ** Math.floor(Math.log10((max - min) / 40));
    return roundToDigits(Math.round((min + (max - min) * share) / grain) * grain, 6);
  }

  /** The next value `notches` along, or further if rounding would leave it where it is. */
  nudge(value: number | null, notches: number): number | null {
    const direction = Math.sign(notches);
    const order = (each: number | null): number => each ?? Infinity;
    let notch = Math.min(this.notchOf(value), this.top + NUDGE) + notches;
    for (let tries = 0; tries < NOTCHES; tries++, notch += direction) {
      const next = this.valueAt(notch);
      if (next !== value && (order(next) - order(value)) * direction > 0) return next;
    }
    return value;
  }
}
