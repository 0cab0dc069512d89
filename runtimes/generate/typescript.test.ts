import { format } from "prettier";
import { expect, test } from "vitest";
import { CAMERA_SETTINGS } from "../../presets/schema/settings";
import { settingsRules, settingsTypes } from "./typescript";

test.each([
  ["kernel/rig/settings.ts", settingsTypes],
  ["runtime/camera-rules.ts", settingsRules],
])("%s is what the schema generates", async (path, generate) => {
  const code = await format(generate(CAMERA_SETTINGS), { parser: "typescript", printWidth: 100 });
  await expect(code).toMatchFileSnapshot(`../../sim-worker/${path}`);
});
