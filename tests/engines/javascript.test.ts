import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { engineSuite } from "./suite";

const HARNESS = `
import { readFileSync } from "node:fs";
import { selfCheck } from "./camfeel.js";

const results = process.argv.slice(2).map((folder) => {
  const read = (name) => JSON.parse(readFileSync(folder + "/" + name, "utf8"));
  const poses = [];
  const onPose = ({ position: p, rotation: q, lens }) => poses.push([p.x, p.y, p.z, q.x, q.y, q.z, q.w, lens.fov]);
  const options = { onPose, nextPreset: read("next.json") };
  return { ...selfCheck(read("preset.json"), read("reference-trace.json"), options), poses };
});
console.log(JSON.stringify(results));
`;

engineSuite({
  engine: "three",
  prepare(folder) {
    writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
    writeFileSync(join(folder, "harness.js"), HARNESS);
    const options = { encoding: "utf8", maxBuffer: 2 ** 28 };
    return (cases) =>
      JSON.parse(execFileSync(process.execPath, [join(folder, "harness.js"), ...cases], options));
  },
  breakages: {
    rig: ["camfeel.js", "Math.log(50)", "Math.log(50.001)"],
    rail: ["camfeel.js", "3 * outHandles", "3.00001 * outHandles"],
  },
});
