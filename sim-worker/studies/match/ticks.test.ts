import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cameraOf, subjectOf } from "../../../presets/cameras";
import { createPreset } from "../../../presets/schema/preset";
import { expectNear } from "../../../tests/support/near";
import { run } from "../../../tests/support/rigs";
import { seededRandom } from "../../kernel/random";
import { runScenario } from "../../scenario/run";
import { steadyLag } from "../../measure/feel";
import { matchRecording } from "./match";

const matchText = (text) =>
  matchRecording({ logs: [{ bytes: new TextEncoder().encode(text), fileName: "run.csv" }] });
const readCase = (name) => readFileSync(`tests/cases/${name}.csv`, "utf8");
const presetOf = ({ settings, offset }) => createPreset({ ...settings, framing: { offset } });

/** Six seconds along X and Z, logged from the eighth frame, which is no tick's end. */
function logOf(values, fps) {
  const random = seededRandom(2);
  const keys = Array.from({ length: 8 }, (_, at) => ({
    t: 0.8 * at,
    position: [8 * random(), 0, 8 * random()],
  }));
  const { t, target, position } = run(
    values,
    { duration: 6, target: { kind: "keys", keys } },
    fps,
  ).trace;
  const rows = Array.from(t, (time, at) =>
    [time, target[0][at], target[2][at], position[0][at], position[2][at]]
      .map((value) => value.toFixed(5))
      .join(),
  );
  return ["t,target_x,target_z,camera_x,camera_z", ...rows.slice(7)].join("\n");
}

test("a spring of stiffness 100 and damping 1 on a 50 Hz tick is found from 60 fps frames", async () => {
  const [{ settings, summary, offset }] = (await matchText(readCase("match-spring-50hz")))
    .candidates;
  expect(settings).toMatchObject({
    follow: { law: "spring" },
    timestep: { mode: "fixed", hz: 50, interpolate: true },
  });
  expectNear([settings.follow.stiffness / 100, settings.follow.dampingRatio], [1, 1], 0.002);
  expect([summary.split("; ").at(-1), offset]).toEqual(["50 Hz tick", [0, 2, 5]]);
});

test.each([
  [{ hz: 30 }, { law: "exponential", rate: 6 }, 60],
  [{ hz: 120 }, { law: "spring", stiffness: 50, dampingRatio: 0.8 }, 60],
  [{ hz: 45 }, { law: "spring", stiffness: 80, dampingRatio: 0.6 }, 60],
  [{ hz: 50, interpolate: false }, { law: "smooth-damp", smoothTime: 0.25 }, 60],
  [{ hz: 60 }, { law: "spring", stiffness: 64, dampingRatio: 0.7 }, 144],
])("the tick %j of %j is found in a two-axis log at %i fps", async (timestep, follow, fps) => {
  const { candidates, isLogged } = await matchText(logOf({ timestep, follow }, fps));
  const [{ settings }] = candidates;
  expect(settings.timestep).toMatchObject({ mode: "fixed", interpolate: true, ...timestep });
  for (const [key, value] of Object.entries(follow)) {
    if (typeof value === "string") expect(settings.follow[key]).toBe(value);
    else expectNear(settings.follow[key] / value, 1, 0.01);
  }
  expect(isLogged).toEqual([true, false, true]);
});

test("every row's settings, run on the log, leave what the row says and trail by about 1.33 m", async () => {
  const text = readCase("match-spring-k40");
  const rows = text.trim().split("\n").slice(1);
  const recorded = rows.map((row) => row.split(",").slice(4).map(Number));
  const { candidates, scenario } = await matchText(text);
  for (const candidate of candidates) {
    const { t, position } = runScenario(subjectOf(presetOf(candidate)), scenario).trace;
    const squares = t.map(
      (_, at) => Math.hypot(...position.map((axis, each) => axis[at] - recorded[at][each])) ** 2,
    );
    const left = Math.sqrt(squares.reduce((sum, each) => sum + each) / t.length);
    expectNear(left, candidate.leftover, 0.02 * candidate.leftover + 1e-4);
    // 2ζV/ω, for stiffness 40 and damping 0.7 at 6 m/s.
    expectNear(steadyLag(cameraOf(presetOf(candidate)), 6), 1.328, 0.04);
  }
});

test.each([
  ["time,target,camera", [true, false, false]],
  ["t,player_y,camera_y", [false, true, false]],
])("a log of %s is fitted on its one axis", async (header, logged) => {
  const { candidates, isLogged } = await matchText(
    readCase("match-one-axis").replace(/.*/, header),
  );
  const { stiffness, dampingRatio } = candidates[0].settings.follow;
  expectNear([stiffness / 40, dampingRatio / 0.7], [1, 1], 0.002);
  expect(isLogged).toEqual(logged);
});
