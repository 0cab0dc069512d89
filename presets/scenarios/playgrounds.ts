/** Levels to play in. Each starts its character at the origin. */
import type { Obstacle } from "../schema/obstacle";
import { block, GROUND, platform } from "./stages";

export const PLAYGROUNDS: Record<"runner" | "platformer" | "car", Obstacle[]> = {
  runner: [
    GROUND,
    ...[-4, -9, -14].flatMap((z) => [-4, 4].map((x) => block([x, 0, z], [1, 5, 1]))),
    block([11, 0, -4], [0.5, 4, 16]),
    block([15, 0, -4], [0.5, 4, 16]),
    block([13, 3, -4], [4.5, 0.4, 6]),
    block([0, 0, 11], [14, 4, 0.5]),
    block([-10, 0, -2], [2.5, 0.9, 2.5]),
    block([-12.5, 0, -2], [2.5, 1.8, 2.5]),
    { kind: "hill", x: -3, z: -32, radius: 12, height: 6 },
  ],
  platformer: [
    GROUND,
    block([-10.5, 0, 0], [1, 14, 3]),
    platform(5, 9, 2),
    platform(11, 15, 4),
    platform(17.5, 21, 6),
    platform(24, 32, 6),
    block([27, 0, 0], [3, 1.5, 3]),
    platform(35, 39, 3.5),
    block([45, 0, 0], [4, 2, 3]),
    block([60.5, 0, 0], [1, 14, 3]),
  ],
  car: [],
};
