import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { thisThread } from "../../cli/threads";
import { LIBRARY } from "../../presets/library";
import { DEFAULT_AUDIT } from "../../presets/schema/audit";
import { SAMPLE_LEVEL } from "../../presets/schema/level";
import { serializePreset } from "../../presets/serialize";
import { readLevel } from "../../sim-worker/import/level/read-level";
import { Sweep } from "../../sim-worker/kernel/rig/io";
import { Level } from "../../sim-worker/level/level";
import { MeshSolid } from "../../sim-worker/level/mesh-solid";
import { sharedAudit } from "../../sim-worker/protocol/shared-audit";
import { camfeel, scratchFolder } from "../support/camfeel";
import { glbOf, landscape } from "./levels";
import { mustAgree, report } from "./measure";

/** All of an audit's sweeps would not fit in memory, so one run of so many in each so many is kept. */
const [RUN, EVERY] = [500, 50];

const alone = (preset) => sharedAudit({ preset, settings: DEFAULT_AUDIT }, thisThread, []);

/** Milliseconds that an audit's sweeps take on one core, with nothing between them. */
async function bareSweeps(preset) {
  const { travel } = MeshSolid.prototype;
  const kept = [];
  let count = 0;
  MeshSolid.prototype.travel = function (sweep, normal) {
    const { origin, direction, radius, length } = sweep;
    if (Math.floor(count++ / RUN) % EVERY === 0)
      kept.push(...origin.toTriple(), ...direction.toTriple(), radius, length);
    return travel.call(this, sweep, normal);
  };
  await alone(preset);
  MeshSolid.prototype.travel = travel;

  const [level, sweep, all] = [new Level([], preset.level), new Sweep(), Float64Array.from(kept)];
  const replay = () => {
    for (let at = 0; at < all.length; at += 8) {
      sweep.origin.set(all[at], all[at + 1], all[at + 2]);
      sweep.direction.set(all[at + 3], all[at + 4], all[at + 5]);
      sweep.radius = all[at + 6];
      sweep.length = all[at + 7];
      level.sweep(sweep);
    }
  };
  const rounds = [];
  for (let round = 0; round < 10; round++) rounds.push((await timed(replay)).cpu);
  return { count, ms: (Math.min(...rounds) * count * 8) / all.length };
}

/** Milliseconds on the clock, and of this process's own work, which other load does not stretch. */
async function timed(task) {
  const [start, used] = [performance.now(), process.cpuUsage()];
  const result = await task();
  const { user, system } = process.cpuUsage(used);
  return { result, ms: performance.now() - start, cpu: (user + system) / 1000 };
}

async function auditIn(name, level) {
  const preset = { ...LIBRARY[0], level };
  const one = await timed(() => alone(preset));
  const folder = scratchFolder();
  const file = folder.write("audit.json", serializePreset(preset));
  const all = await timed(() => JSON.parse(camfeel("audit", file, "--json").stdout));
  folder.remove();
  mustAgree("The command", all.result.pops, one.result.pops, 0);
  const bare = await bareSweeps(preset);
  const cores = availableParallelism();
  const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;
  report(
    `Audit of ${name}, on one core ÷ its bare sweeps`,
    one.cpu / bare.ms,
    { atMost: 2 },
    `${seconds(one.cpu)} for ${one.result.places.length} places and ${bare.count} sweeps`,
  );
  report(
    `Audit of ${name}, by the command ÷ its bare sweeps shared by ${cores} cores`,
    all.ms / (bare.ms / cores),
    { atMost: 2 },
    seconds(all.ms),
  );
}

export async function audit() {
  const path = process.env.CAMFEEL_BENCH_STAGE;
  const bytes = path ? readFileSync(path) : await glbOf(landscape(20_000, 60));
  const level = await readLevel({ bytes, fileName: path ?? "landscape.glb" });
  await auditIn(level.file.name, level);
  await auditIn("the sample", SAMPLE_LEVEL);
}
