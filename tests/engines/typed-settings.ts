import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as field from "../../presets/schema/field";
import { createPreset } from "../../presets/schema/preset";
import { CAMERA_SETTINGS, flagOf, sectionsIn, settingsOf } from "../../presets/schema/settings";
import { flatPreset } from "../../sim-worker/export/flat-preset";
import { convertPreset } from "../../sim-worker/formats/convert-preset";
import { EngineSpace } from "../../sim-worker/formats/engine-space";
import { TRACE_FORMAT } from "../../sim-worker/runtime/trace-format";
import { expectNear } from "../support/near";

const NAMED = { label: "Made up", help: "For a test: 1 < 2 & 90° ÷ 3." };
const ranged = (unit, more) => ({ ...NAMED, unit, min: 0, max: 50, initial: 3, ...more });
const PITCH = ranged("°", { dimension: "pitch", min: -20, max: 80 });

/** One of every kind of value. */
function everyKind(isAddition) {
  const numeric = (...given) => ({ ...ranged(...given), isAddition });
  const place = field.vectorOrZero({ ...NAMED, unit: "m", isAddition });
  const options = { far: "Far", "close-by": "Close by" };
  return {
    wait: field.number(numeric("s")),
    reach: field.number(numeric("m")),
    turn: field.number(numeric("°")),
    minPitch: field.number({ ...PITCH, initial: -10, isAddition }),
    maxPitch: field.number({ ...PITCH, initial: 30, isAddition }),
    topSpeed: field.limit(numeric("m/s")),
    weight: field.perAxis(numeric("")),
    spot: place,
    min: place,
    max: place,
    lock: field.flag({ ...NAMED, initial: true, isAddition }),
    mode: field.choice({ ...NAMED, options, initial: "close-by", isAddition }),
  };
}

const inner = field.stage(NAMED, field.section(everyKind(true)));

/** A camera with one more stage, which holds another whose settings are all additions. */
export const WITH_MADE_UP = [
  ...CAMERA_SETTINGS,
  ...settingsOf({ madeUp: field.stage(NAMED, field.section({ ...everyKind(false), inner })) }),
];

const ALIKE = { enabled: true, wait: 2, turn: 45, hasTopSpeed: true, lock: false, mode: "far" };

/** The same values in each engine's terms, worked out by hand. */
const GIVEN = {
  unity: {
    ...{ ...ALIKE, reach: 4, minPitch: -60, maxPitch: 15, topSpeed: 7, weight: [1, 2, 3] },
    ...{ spot: [1, 2, -3], min: [-1, -2, -6], max: [4, 5, 3] },
  },
  unreal: {
    ...{ ...ALIKE, reach: 400, minPitch: -15, maxPitch: 60, topSpeed: 700, weight: [3, 1, 2] },
    ...{ spot: [-300, 100, 200], min: [-600, -100, -200], max: [300, 400, 500] },
  },
};

const DEGREE = Math.PI / 180;

/** In the order of `everyKind`. No limit is −1, and a flag or a choice is its index. */
const READ = [2, 4, 45 * DEGREE, -15 * DEGREE, 60 * DEGREE, 7, [1, 2, 3], [1, 2, 3]]
  .concat([-1, -2, -3], [4, 5, 6], 0, 0)
  .flat();
const DEFAULTS = [
  3,
  3,
  3 * DEGREE,
  -10 * DEGREE,
  30 * DEGREE,
  -1,
  3,
  3,
  3,
  ...Array(9).fill(0),
  1,
  1,
];

/** Every number's two ends, and a value just past each, as the path and an edit of a canonical preset. */
function rangeEnds() {
  const ends = sectionsIn(CAMERA_SETTINGS).flatMap(([{ settings }, above]) =>
    settings
      .filter((each) => "min" in each.field)
      .flatMap((setting) => {
        const { min, max } = setting.field;
        const past = (end, way) => end + way * 1e-6 * (Math.abs(end) || 1);
        const values = [min, max, past(min, -1), past(max, 1)];
        return values.map((value, index) => ({ setting, above, value, fits: index < 2 }));
      }),
  );
  return ends.map(({ setting, above, value, fits }) => {
    // The narrowest lens leaves room for the most widening.
    const preset = flatPreset(createPreset({ lens: { fov: 1 } }));
    const section = above.reduce(
      (outer, key) => Object.assign(outer[key], { enabled: true }),
      preset,
    );
    const { initial } = setting.field;
    const lists = { pair: [initial, value], "per-axis": [initial, value, initial] };
    section[setting.key] = lists[setting.type] ?? value;
    if (setting.type === "limit") section[flagOf(setting)] = true;
    // Unity's limits of pitch change places, so either may be the one that is named.
    const name = [...above, setting.key].join(".").replace(/(min|max)Pitch/, "(min|max)Pitch");
    return { preset, verdict: fits ? /no poses/ : new RegExp(`${name} must be`) };
  });
}

/** Holds a program's output to what it printed with the released runtime, to eight decimals. */
export function expectAsReleased(printed, engine) {
  const released = readFileSync(`tests/compatibility/version-1/${engine}/printed.txt`, "utf8");
  const DECIMAL = /-?\d+\.\d+/g;
  const wordsOf = (text) => text.replace(DECIMAL, "#").trim().split(/\r?\n/);
  expect(wordsOf(printed)).toEqual(wordsOf(released));
  expectNear(printed.match(DECIMAL).map(Number), released.match(DECIMAL).map(Number), 1e-8);
}

/**
 * The tests of the settings code that is generated for C# and C++. `run` is the engine suite's.
 * `readMadeUp(folders)` builds the code for `WITH_MADE_UP`, and gives a line for each folder's
 * preset: the numbers of the made-up stages that are on, or else the refusal.
 */
export function settingsTests({ engine, place, run, readMadeUp }) {
  const exported = (preset) => ({ ...convertPreset(preset, new EngineSpace(engine)), engine });
  const plain = () => exported(flatPreset(createPreset({})));
  const folderOf = (preset) =>
    place([
      ...["preset.json", "next.json"].map((path) => ({ path, text: JSON.stringify(preset) })),
      { path: "reference-trace.json", text: JSON.stringify({ format: TRACE_FORMAT, records: [] }) },
    ]);
  const expectVerdicts = async (cases) => {
    const results = await run(cases.map(({ preset }) => folderOf(preset)));
    cases.forEach(({ verdict }, index) => expect(results[index].message).toMatch(verdict));
  };

  test("takes each end of every range in the schema, and refuses what is just past it", () =>
    expectVerdicts(rangeEnds().map((each) => ({ ...each, preset: exported(each.preset) }))));

  test("takes a stage that is missing or switched off for off, and checks nothing in it", () => {
    const changes = [
      [{ heading: undefined, rail: undefined }, /no poses/],
      [{ aim: { enabled: false, stiffness: -1 } }, /no poses/],
      [{ aim: { enabled: true, dampingRatio: 1, stiffness: -1 } }, /aim.stiffness must be from/],
      [{ aim: { dampingRatio: 1, stiffness: 9 } }, /aim.enabled must be true or false/],
    ];
    return expectVerdicts(
      changes.map(([change, verdict]) => ({ preset: { ...plain(), ...change }, verdict })),
    );
  });

  test("reads a new stage with every kind of value, and gives a missing addition its default", async () => {
    const given = GIVEN[engine];
    const stages = [
      undefined,
      { ...given, inner: given },
      { ...given, inner: { enabled: true } },
      { ...given, wait: undefined },
      { ...given, lock: undefined },
      { ...given, inner: { enabled: true, wait: 51 } },
    ];
    const lines = await readMadeUp(stages.map((madeUp) => folderOf({ ...plain(), madeUp })));
    const numbersIn = (line) => line.trim().split(" ").map(Number);
    expect(lines[0]).toBe("");
    expectNear(numbersIn(lines[1]), [...READ, ...READ], 1e-12);
    expectNear(numbersIn(lines[2]), [...READ, ...DEFAULTS], 1e-12);
    expect(lines.slice(3, 6).map((line) => line.split(": ")[1])).toEqual([
      "madeUp.wait must be from 0 to 50.",
      "madeUp.lock must be true or false.",
      "madeUp.inner.wait must be from 0 to 50.",
    ]);
  });
}
