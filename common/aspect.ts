/** Screen shapes, as a width ÷ a height and as people write them. */
import { formatNumber } from "./units";

export const USUAL_ASPECTS = ["16:9", "21:9", "4:3", "9:16", "9:19.5"];

/** Reads "16:9", "1920x1080", "16/9" or "1.78". Gives NaN for anything else. */
export function parseAspect(text: string): number {
  const sides = text.split(/[:x×/]/i).map((side) => Number(side.replace(",", ".")));
  const [width, height = 1] = sides;
  return sides.length <= 2 && sides.every((side) => side > 0) ? width / height : NaN;
}

export function formatAspect(aspect: number): string {
  const known = [...USUAL_ASPECTS, "16:10", "32:9", "3:2", "3:4", "1:1", "19.5:9"];
  const isIt = (name: string): boolean => Math.abs(parseAspect(name) / aspect - 1) < 5e-4;
  return known.find(isIt) ?? `${formatNumber(aspect)}:1`;
}
