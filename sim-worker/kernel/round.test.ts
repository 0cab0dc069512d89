import { expect, test, vi } from "vitest";
import { at, PER_FRAME, run } from "../../tests/support/rigs";

vi.mock("./round", () => ({ round: Math.fround }));

const farStep = {
  duration: 6,
  start: { position: [9990, 0, 0] },
  target: { kind: "keys", keys: [{ t: 0, position: [10_000, 0, 0] }] },
};

test.each([
  [60, 5.86],
  [240, 25.4],
])("with the seam set to float32, a follower 10 km out stalls at %i fps", (fps, millimetres) => {
  const follow = { law: "exponential", rate: 4.60517 };
  const { trace } = run({ timestep: PER_FRAME, follow }, farStep, fps);
  expect(Number(((10_000 - at(trace.position, -1)[0]) * 1000).toPrecision(3))).toBe(millimetres);
});
