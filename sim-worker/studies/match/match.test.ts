import { expect, test } from "vitest";
import { expectNear } from "../../../tests/support/near";
import { PER_FRAME, run } from "../../../tests/support/rigs";
import { seededRandom } from "../../kernel/random";
import { matchRecording } from "./match";

const OFFSET = [0.5, 2, 6];

/** Twenty seconds of starts and stops, logged from 0.5 s in, with up to 1 cm of noise on both. */
function recording(values, pacing, noise = 0.01) {
  const random = seededRandom(4);
  const keys = Array.from({ length: 26 }, (_, at) => ({
    t: 0.8 * at,
    position: [8 * random(), 3 * random(), 8 * random()],
  }));
  const { t, target, position } = run(
    { framing: { offset: OFFSET }, ...values },
    { duration: 20, target: { kind: "keys", keys }, pacing },
  ).trace;
  const rows = Array.from(t, (time, frame) =>
    [
      time,
      ...[...position, ...target].map((column) => column[frame] + noise * (2 * random() - 1)),
    ].join(),
  );
  return {
    bytes: new TextEncoder().encode(
      ["t,camera_x,camera_y,camera_z,hero_x,hero_y,hero_z", ...rows.slice(30)].join("\n"),
    ),
    fileName: "run.csv",
  };
}

test.each([
  [{ timestep: PER_FRAME, follow: { stiffness: 40, dampingRatio: 0.6 } }, { noise: 0.3 }],
  [{ timestep: { hz: 60 }, follow: { stiffness: 90, dampingRatio: 1.3 } }],
  [{ timestep: PER_FRAME, follow: { stiffness: 25, dampingRatio: 0.7, feedForward: 0.4 } }],
  [{ timestep: PER_FRAME, follow: { stiffness: [30, 120, 60], dampingRatio: [0.5, 0.8, 0.7] } }],
  [{ timestep: PER_FRAME, follow: { law: "exponential", rate: 5 } }],
  [{ timestep: PER_FRAME, follow: { law: "lerp", factor: 0.08 } }, { noise: 0.6 }],
  [{ timestep: PER_FRAME, follow: { law: "smooth-damp", smoothTime: 0.35 } }, { noise: 0.3 }],
])("%j is recovered to 1%% from a noisy log", async (values, pacing) => {
  const { candidates, notes } = await matchRecording({ logs: [recording(values, pacing)] });
  const [{ settings, offset, leftover }] = candidates;
  const { law = "spring", ...numbers } = values.follow;
  expect([settings.follow.law, settings.timestep.mode, notes]).toEqual([
    law,
    values.timestep.mode ?? "fixed",
    [],
  ]);
  for (const [name, value] of Object.entries(numbers)) {
    const ratios = [value].flat().map((each, axis) => [settings.follow[name]].flat()[axis] / each);
    expectNear(
      ratios,
      ratios.map(() => 1),
      0.01,
    );
  }
  expectNear(offset, OFFSET, 0.003);
  // Uniform noise of ±1 cm on three axes is 1 cm in all.
  expectNear(leftover, 0.0103, 0.001);
});

test("what no law explains is left over, and said to be", async () => {
  const { notes, candidates } = await matchRecording({ logs: [recording({ heading: {} })] });
  expect(candidates[0].leftover).toBeGreaterThan(1);
  expect(notes.join()).toContain("may turn");
});

test("only the part that is kept by trimming is fitted", async () => {
  // The camera sits on its target for 1 s, and then closes 10% of the gap on each frame.
  let camera = 0;
  const rows = Array.from({ length: 121 }, (_, frame) => {
    const target = Math.sin(frame / 6);
    camera += (frame < 60 ? 1 : 0.1) * (target - camera);
    return [7 + frame / 60, target, 0, camera, 0].join();
  });
  const bytes = new TextEncoder().encode(["t,hero_x,hero_y,camera_x,camera_y", ...rows].join("\n"));
  const { t, candidates } = await matchRecording({
    logs: [{ bytes, fileName: "a.csv", options: { from: 1, to: 1.5 } }],
  });
  expect(t).toHaveLength(31);
  expectNear(candidates[0].settings.follow.rate, -60 * Math.log(0.9), 0.01);
});

test("a log of one track is refused with what to do", async () => {
  const log = { bytes: new TextEncoder().encode("t,x,y,z\n0,0,0,0\n1,1,1,1\n"), fileName: "a.csv" };
  await expect(matchRecording({ logs: [log] })).rejects.toThrow(/a.csv has one track.*camera_x/);
});
