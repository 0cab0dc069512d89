/** Which of the colours in tokens.css a series has, in the app and in a report alike. */

/** One for each place in the list of rates. The usual 60 fps has the camera's own colour. */
export const RATE_COLORS = [
  "--series-red",
  "--series-camera",
  "--series-green",
  "--series-grey",
] as const;

export const STRATEGY_COLORS = {
  float32: "--series-red",
  float32Gpu: "--series-pinned",
  floatingOrigin: "--series-green",
  float64: "--series-camera",
} as const;
