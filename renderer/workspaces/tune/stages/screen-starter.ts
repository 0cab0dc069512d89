import type { Camera } from "../../../../presets/schema/camera";
import type { Pair } from "../../../../presets/schema/field";
import type { Screen } from "../../../../presets/schema/screen";

/** The limits start this far out, where the edge of the picture is 1, and are at least this wide. */
const SAFE_EDGE = 0.9;
const LEAST_LIMIT = 0.05;

/** Framing on screen that leaves the shot as it is. A target that rests off screen is centred. */
export function screenStarter({ aim }: Camera, restingPlace: Pair = [0, 0]): Screen {
  const isOnScreen = restingPlace.every((each) => Math.abs(each) <= 1);
  const position = restingPlace.map((each) => (isOnScreen ? Number(each.toFixed(3)) + 0 : 0));
  const limits = position.map((each) =>
    Math.max(LEAST_LIMIT, Number((SAFE_EDGE - Math.abs(each)).toFixed(2))),
  );
  // It takes over from the aim spring, so a camera that turned goes on turning.
  return {
    mode: aim ? "turn" : "move",
    position: position as Pair,
    deadZone: [0, 0],
    limits: limits as Pair,
  };
}
