import { expect, test } from "vitest";
import { cameraOf } from "../../presets/cameras";
import { cameraSchema } from "../../presets/schema/camera";
import * as field from "../../presets/schema/field";
import { createPreset } from "../../presets/schema/preset";
import { CAMERA_SETTINGS, settingsOf } from "../../presets/schema/settings";
import { settingGaps } from "./native-gaps";

const named = (label) => ({ label, help: "", unit: "", min: 0, max: 9, initial: 1 });
const STAGE = field.stage(named("New"), field.section({ size: field.number(named("Size")) }));

/** Each kind of setting, with its default as a file may spell it, and a value that is not that. */
const KINDS = [
  ["number", field.number(named("New")), 1, 2],
  ["limit", field.limit(named("New")), null, 1],
  ["value for each axis", field.perAxis(named("New")), [1, 1, 1], [1, 2, 1]],
  ["vector", field.vectorOrZero(named("New")), [0, 0, 0], [0, 0, 1]],
  ["flag", field.flag({ label: "New", help: "" }), false, true],
  ["choice", field.choice({ ...named("New"), options: { a: "", b: "" }, initial: "a" }), "a", "b"],
  ["stage", STAGE, undefined, { size: 2 }],
];

test.each(KINDS)(
  "a new %s is listed once it is switched on, wherever it is",
  (_, added, off, on) => {
    const camera = cameraOf(createPreset({ heading: {}, orbit: {}, collision: {}, aim: {} }));
    const before = settingGaps(CAMERA_SETTINGS, camera);
    const extra = settingsOf({ added });
    for (const [value, listed] of [
      [off, []],
      [on, ["New"]],
    ]) {
      const atTop = settingGaps([...CAMERA_SETTINGS, ...extra], { ...camera, added: value });
      expect(atTop).toEqual([...before, ...listed]);
      for (const key of Object.keys(cameraSchema.shape).filter((name) => camera[name])) {
        const grown = CAMERA_SETTINGS.map((each) =>
          each.key === key ? { ...each, settings: [...each.settings, ...extra] } : each,
        );
        const gaps = settingGaps(grown, { ...camera, [key]: { ...camera[key], added: value } });
        expect(
          gaps.filter((gap) => !before.includes(gap)),
          key,
        ).toEqual(listed);
      }
    }
  },
);

test("settings that an engine has, or that are fitted, get no line", () => {
  const preset = createPreset({
    timestep: { hz: 50, maxFrameDt: 0.1 },
    follow: { stiffness: [9, 16, 25], maxSpeed: 20 },
    orbit: { minPitch: -20 },
    framing: { offset: [0, 2, 5] },
    lens: { fov: 40, widenBy: 10, fullSpeed: 12 },
  });
  expect(settingGaps(CAMERA_SETTINGS, cameraOf(preset))).toEqual(["Widening with speed"]);
});
