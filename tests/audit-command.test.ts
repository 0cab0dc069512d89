import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { camfeel, scratchFolder } from "./support/camfeel";
import { cuboid, floor } from "./support/levels";
import { objText } from "./support/scenes";

const folder = scratchFolder();
afterAll(folder.remove);

const presetWith = (goals) =>
  folder.write("a.json", {
    version: 2,
    orbit: {},
    framing: { pivot: [0, 1.3, 0], offset: [0, 1.3, 3], aimOffset: [0, 1.3, 0] },
    goals,
  });
/** A floor of 8 m by 8 m, with a wall along one edge that hides the player in 3 ÷ 8π of all views. */
const level = folder.write("wall.obj", objText([...floor(4), ...cuboid([-40, 0, 4], [40, 9, 9])]));
const IN_LEVEL = ["--level", level, "--start", "0,0,0", "--spacing", "0.5"];

test("audit gives the same on any number of threads, and fails only on a missed goal", () => {
  const missed = camfeel(
    "audit",
    presetWith({ maxHidden: 0.1 }),
    ...IN_LEVEL,
    "--json",
    "--threads",
    "2",
  );
  const result = JSON.parse(missed.stdout);
  expect([missed.status, result.places, result.missed]).toEqual([1, 16 * 16, ["maxHidden"]]);
  expect(result.share).toMatchObject({
    offScreen: 0,
    hidden: expect.closeTo(0.12, 2),
    tooClose: 0,
  });
  expect(result.worst[0]).toMatchObject({
    fault: "hidden",
    yaw: 0,
    position: [expect.any(Number), 0, expect.closeTo(3.6, 0)],
  });
  const met = camfeel(
    "audit",
    presetWith({ maxHidden: 0.2 }),
    ...IN_LEVEL,
    "--json",
    "--threads",
    "1",
  );
  expect([met.status, JSON.parse(met.stdout)]).toEqual([0, { ...result, missed: [] }]);
});

test("--out keeps the spots, and check then finds them", () => {
  const out = join(folder.path, "spots.json");
  const { stdout } = camfeel("audit", presetWith({}), ...IN_LEVEL, "--out", out);
  expect(stdout).toMatch(/1\. Hidden in 7 of 16 directions.*cannot fail/s);
  const { findings } = JSON.parse(camfeel("check", out, "--json").stdout);
  expect(findings.find(({ id }) => id === "target-hidden").scenario).toMatch(/^hidden at/);
});

test("the report paints the audit, and fails with it", () => {
  const out = join(folder.path, "report.html");
  const preset = JSON.parse(readFileSync(presetWith({ maxHidden: 0 }), "utf8"));
  // This run stays far from the wall, so only the audit can miss the goal.
  const target = { kind: "keys", keys: [{ t: 0, position: [0, 0, -3] }] };
  const file = folder.write("b.json", {
    ...preset,
    scenarios: [{ name: "a", duration: 1, target }],
  });
  expect(camfeel("check", file, "--level", level).status).toBe(0);
  const { status, stdout } = camfeel("report", file, "--level", level, "--out", out);
  expect([status, stdout]).toEqual([1, expect.stringContaining("The audit misses its goal")]);
  expect(readFileSync(out, "utf8")).toMatch(/Level audit.*<path class="hidden" d="M[^"]{50}/s);
});

test("with no level, or nowhere to stand, audit is bad input", () => {
  const said = (...args) => camfeel("audit", presetWith({}), ...args);
  expect(said()).toMatchObject({ status: 2, stderr: expect.stringContaining("Give --level") });
  expect(said("--level", level, "--start", "0,0,-50")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nowhere to stand"),
  });
});
