import { expect, test } from "vitest";
import { Angle, shortWay } from "./angle";

test("an angle's sine and cosine are those of Math, over a hundred turns each way", () => {
  const angle = new Angle();
  let worst = 0;
  for (let radians = -630; radians < 630; radians += 0.00731) {
    const { sin, cos } = angle.set(radians);
    worst = Math.max(worst, Math.abs(sin - Math.sin(radians)), Math.abs(cos - Math.cos(radians)));
  }
  expect(worst).toBeLessThan(3e-16);
});

test("an about-turn goes left from either side", () => {
  for (const turn of [Math.PI, -Math.PI, Math.PI + 1e-9, -3 * Math.PI]) {
    expect(shortWay(turn)).toBeCloseTo(Math.PI, 8);
  }
  expect(shortWay(1.5 * Math.PI)).toBeCloseTo(-Math.PI / 2, 14);
});
