// Because of this file's name, the build gives it the float32 copy of all that it imports.
import { round } from "../../kernel/round";

export { Quat } from "../../kernel/quat";
export { Vec3 } from "../../kernel/vec3";
export { ViewMatrix } from "../../kernel/view-matrix";
export { runPlaced } from "../../scenario/placement";

if (round(0.1) === 0.1) throw new Error("This build lacks the float32 copy: see float32.plugin.ts");
