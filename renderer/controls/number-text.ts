import { rangeProblem, type NumberField } from "../../presets/schema/field";
import { roundToDigits } from "../../sim-worker/units";

const NUMBER = String.raw`[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const ENTRY = new RegExp(`^(${NUMBER})(?:/(${NUMBER}))?f?$`);

/** Four digits, but never fewer than it takes to place a coordinate to the millimetre. */
export function showNumber(value: number, digits = 4): string {
  const fixed = Number(value.toFixed(3));
  return String(Math.abs(value) >= 10 && fixed === value ? value : roundToDigits(value, digits));
}

export function isOff(text: string): boolean {
  return /^(|none|off|no limit|inf(inity)?|∞)$/i.test(text.trim());
}

/** Reads a number as people type one: "0,5", "1/60", "0.1f" or "60 Hz". Gives words on failure. */
export function readNumber(text: string, field: NumberField): number | string {
  let bare = text.toLowerCase().replace(/\s/g, "").replace("−", "-");
  const unit = field.unit.toLowerCase();
  if (unit && bare.endsWith(unit)) bare = bare.slice(0, -unit.length);
  if (/^[-+]?[1-9]\d{0,2},\d{3}$/.test(bare)) {
    return `is unclear: type ${bare.replace(",", "")} or ${bare.replace(",", ".")}`;
  }
  const match = ENTRY.exec(bare.replace(",", "."));
  if (!match) return "must be a number";
  const value = Number(match[1]) / Number(match[2] ?? 1);
  return rangeProblem(field, value) ?? value;
}
