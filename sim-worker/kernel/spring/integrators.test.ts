import { expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { INTEGRATORS } from "./integrators";

function solve(name, rate, duration) {
  let state = { position: [0], velocity: [0] };
  for (let n = 0; n < rate * duration; n++) {
    state = INTEGRATORS[name](state, ([x], [v]) => [64 * (10 - x) - 16 * v], 1 / rate);
  }
  return { position: state.position[0] };
}

test.each([
  ["explicit-euler", 1],
  ["semi-implicit-euler", 1],
  ["verlet", 2],
  ["rk4", 4],
])("on a damped spring, %s is of order %i", (name, order) => {
  const error = (rate) => Math.abs(solve(name, rate, 0.25).position - (10 - 30 * Math.exp(-2)));
  expectNear(Math.log2(error(400) / error(800)), order, 0.05);
});

test("Verlet without its predicted end velocity would be only first order", () => {
  const error = (rate) => {
    const h = 1 / rate;
    let [x, v] = [0, 0];
    for (let n = 0; n < rate / 2; n++) {
      const first = 64 * (10 - x) - 16 * v;
      x += v * h + (first * h * h) / 2;
      v += ((first + 64 * (10 - x) - 16 * v) * h) / 2;
    }
    return Math.abs(x - (10 - 50 * Math.exp(-4)));
  };
  expectNear(Math.log2(error(400) / error(800)), 1, 0.05);
  const ours = Math.abs(solve("verlet", 400, 0.5).position - (10 - 50 * Math.exp(-4)));
  expect(ours).toBeLessThan(error(400) / 20);
});
