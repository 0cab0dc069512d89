import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { NodeIO } from "@gltf-transform/core";
import { Box3, BufferAttribute, BufferGeometry, Line3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { readLevel } from "../../sim-worker/import/level/read-level";
import { seededRandom } from "../../sim-worker/kernel/random";
import { Sweep } from "../../sim-worker/kernel/rig/io";
import { Level } from "../../sim-worker/level/level";
import { scratchFolder } from "../support/camfeel";
import { cuboid } from "../support/levels";
import { Scene } from "../support/scenes";
import { mustAgree, report, timeTasks } from "./measure";

const SIDE = 200;
const RADIUS = 0.3;
const BOOM = 6;

const groundAt = (x, z) => 2 * Math.sin(x / 9) * Math.cos(z / 13) + 0.2 * Math.sin(1.7 * x + z);

/** The same hills, with a wall on every 20 m², at any number of triangles, so that more of them are only finer. */
export function landscape(triangles, side = SIDE) {
  const random = seededRandom(1);
  const walls = Array.from({ length: side ** 2 / 20 }, () => {
    const [x, z, isLong] = [side * random(), side * random(), random() < 0.5];
    return cuboid([x, -3, z], [x + (isLong ? 4 : 0.4), 6, z + (isLong ? 0.4 : 4)]);
  }).flat();
  const cells = Math.ceil(Math.sqrt((triangles - walls.length) / 2));
  const [positions, indices] = [[], []];
  for (let row = 0; row <= cells; row++) {
    for (let column = 0; column <= cells; column++) {
      const [x, z, at] = [(side * column) / cells, (side * row) / cells, positions.length / 3];
      positions.push(x, groundAt(x, z), z);
      if (row < cells && column < cells)
        indices.push(at, at + cells + 1, at + 1, at + 1, at + cells + 1, at + cells + 2);
    }
  }
  for (const corner of walls.flat()) indices.push(positions.push(...corner) / 3 - 1);
  return { positions: Float32Array.from(positions), indices: Uint32Array.from(indices) };
}

export function glbOf({ positions, indices }) {
  const scene = new Scene();
  const mesh = scene.mesh([]);
  const [primitive] = mesh.listPrimitives();
  primitive.getAttribute("POSITION").setArray(positions);
  primitive.getIndices().setArray(indices);
  scene.add("Landscape", mesh);
  return scene.glb();
}

function objOf({ positions, indices }) {
  const lines = (values, key, word) =>
    Array.from(
      { length: values.length / 3 },
      (_, at) => `${key} ${Array.from(values.subarray(3 * at, 3 * at + 3), word).join(" ")}\n`,
    ).join("");
  return new TextEncoder().encode(
    lines(positions, "v", (each) => each.toFixed(6)) + lines(indices, "f", (each) => each + 1),
  );
}

function bvhOf(positions, indices) {
  const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3));
  return new MeshBVH(geometry.setIndex(new BufferAttribute(indices, 1)));
}

/** From the file's bytes, through the preset's packed form, to a level that can be swept. */
async function load(bytes) {
  return new Level([], await readLevel({ bytes, fileName: "landscape" }));
}

/** Camera booms from a person's head, of which two in three meet a wall. */
function booms(level) {
  const random = seededRandom(2);
  return Array.from({ length: 2500 }, () => {
    const sweep = Object.assign(new Sweep(), { radius: RADIUS, length: BOOM });
    const [x, z, yaw] = [SIDE * random(), SIDE * random(), 2 * Math.PI * random()];
    sweep.origin.set(x, groundAt(x, z) + 1.5, z);
    sweep.direction.set(Math.sin(yaw), 0.7 * random() - 0.3, Math.cos(yaw)).normalize();
    return sweep;
  }).filter((sweep) => !(level.sweep(sweep) && sweep.startedInside));
}

async function sweeps(large) {
  const small = landscape(100_000);
  const [level, finer] = [await load(await glbOf(small)), await load(large)];
  const bvh = bvhOf(small.positions, small.indices);
  const all = booms(level);
  const [line, box] = [new Line3(), new Box3()];
  const hits = (test) => () => all.reduce((sum, sweep) => sum + Number(test(sweep)), 0);
  const along = {
    intersectsBounds: (bounds) => bounds.intersectsBox(box),
    intersectsTriangle: (triangle) => triangle.closestPointToSegment(line) < RADIUS,
  };
  const tasks = {
    ours: hits(level.sweep),
    finer: hits(finer.sweep),
    swept: hits(({ origin, direction }) => {
      line.end.copy(line.start.copy(origin)).addScaledVector(direction, BOOM);
      box.makeEmpty().expandByPoint(line.start).expandByPoint(line.end).expandByScalar(RADIUS);
      return bvh.shapecast(along);
    }),
  };
  mustAgree("The shapecast", tasks.ours(), tasks.swept(), 0);
  const time = timeTasks(tasks);
  const each = (name) => `${((1000 * time[name]) / all.length).toFixed(2)} µs`;
  report(
    "A sweep ÷ three-mesh-bvh's shapecast of that sphere",
    time.ours / time.swept,
    { atMost: 1.5 },
    `${each("ours")} against ${each("swept")}`,
  );
  report(
    "A sweep, 1,000,000 ÷ 100,000 triangles",
    time.finer / time.ours,
    { atMost: 2 },
    `${each("finer")} for the larger`,
  );
}

async function loading(format, bytes, bare) {
  const tasks = {
    ours: async () => (await load(bytes)).mesh.indices.length,
    bare: async () => (await bare()).geometry.index.count,
  };
  const [time, corners] = [{ ours: Infinity, bare: Infinity }, {}];
  for (let round = 0; round < 4; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      globalThis.gc();
      const start = performance.now();
      corners[name] = await task();
      time[name] = Math.min(time[name], performance.now() - start);
    }
  }
  mustAgree(format, corners.ours, corners.bare, 0);
  const label = `Loading a million triangles of ${format}`;
  report(
    `${label} ÷ a bare parse and BVH build`,
    time.ours / time.bare,
    { atMost: 2 },
    `${time.ours.toFixed(0)} ms against ${time.bare.toFixed(0)} ms`,
  );

  const folder = scratchFolder();
  const env = {
    ...process.env,
    CAMFEEL_BENCH_LEVEL: folder.write("landscape", Buffer.from(bytes)),
  };
  const peak = Number(
    execFileSync(process.execPath, [process.argv[1], "levels"], { env, encoding: "utf8" }),
  );
  folder.remove();
  report(
    `${label}: a process's peak memory ÷ 1 GiB`,
    peak / 2 ** 20,
    { atMost: 1 },
    `${(peak / 1024).toFixed(0)} MiB`,
  );
}

export async function levels() {
  // A peak cannot be reset, so it is read in a process that does nothing else.
  if (process.env.CAMFEEL_BENCH_LEVEL) {
    await load(readFileSync(process.env.CAMFEEL_BENCH_LEVEL));
    return console.log(process.resourceUsage().maxRSS);
  }
  const million = landscape(1_000_000);
  const [glb, obj] = [await glbOf(million), objOf(million)];
  await sweeps(glb);
  await loading("GLB", glb, async () => {
    const [primitive] = (await new NodeIO().readBinary(glb))
      .getRoot()
      .listMeshes()[0]
      .listPrimitives();
    return bvhOf(
      primitive.getAttribute("POSITION").getArray(),
      primitive.getIndices().getArray().slice(),
    );
  });
  await loading(
    "OBJ",
    obj,
    () => new MeshBVH(new OBJLoader().parse(new TextDecoder().decode(obj)).children[0].geometry),
  );
}
