import {
  BackSide,
  BoxGeometry,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Vector3,
  type Scene,
} from "three";
import { theme } from "../../ui/theme.svelte";
import { vectorAt, type Actor } from "./actor";
import { gridPlane } from "./floor";

/** Metres between pillars. The scenery repeats at this distance, so it can follow the camera. */
export const TILE = 8;

/** Tiles from the middle to the edge of what is drawn. */
const REACH = 7;

/** Metres. */
const EARTH_DEPTH = 200;

/** Frames looked at when deciding which pillars would be in the way. */
const CLEARANCE_SAMPLES = 400;

/** Metres kept clear between a pillar and the line from the camera to the target. */
const CLEARANCE = 2.6;

/** An endless gridded floor with pillars, which give the eye something to judge motion by. */
export class Scenery {
  readonly root = new Group();
  readonly fog = new Fog(0, 1, 2);
  private readonly floor = gridPlane(4 * REACH * TILE);
  /** Seen from the side the floor is edge on, so a wall of grid and a slab of earth stand in. */
  private readonly backdrop = gridPlane(4 * REACH * TILE);
  private readonly earth = new Mesh(
    new BoxGeometry(4 * REACH * TILE, EARTH_DEPTH, 4 * REACH * TILE).translate(
      0,
      -EARTH_DEPTH / 2,
      0,
    ),
    new MeshBasicMaterial({ fog: false, side: BackSide, depthWrite: false }),
  );
  private hasPillars = true;
  private readonly pillars = new InstancedMesh(
    new BoxGeometry(0.7, 1, 0.7).translate(0, 0.5, 0),
    new MeshLambertMaterial(),
    (2 * REACH) ** 2,
  );
  private blocked = new Set<string>();
  private placedAt = "";

  constructor(private readonly scene: Scene) {
    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(-3, 6, 4);
    this.pillars.frustumCulled = false;
    this.backdrop.rotation.x = Math.PI / 2;
    this.backdrop.position.z = -TILE;
    this.backdrop.material.fog = false;
    this.earth.renderOrder = -0.5;
    this.root.add(this.floor, this.pillars, this.earth);
    scene.add(this.backdrop);
    scene.add(this.root, sun, new HemisphereLight(0xffffff, 0x8890a0, 1.9));
    scene.fog = this.fog;
  }

  /** Beside real obstacles, pillars that stop nothing would only mislead. */
  paint(hasPillars: boolean): void {
    this.hasPillars = hasPillars;
    this.scene.background = new Color(theme.color("--scene-sky"));
    this.fog.color.set(theme.color("--scene-sky"));
    this.pillars.material.color.set(theme.color("--scene-prop"));
    this.floor.material.paint();
    this.backdrop.material.paint("--scene-sky", "--scene-backdrop");
    this.earth.material.color.set(theme.color("--scene-earth"));
  }

  /** For one pane. A flat view that is nearly level is side on. */
  seenBy(isFlat: boolean, forward: Vector3): void {
    const isSideOn = isFlat && Math.abs(forward.y) < 0.2;
    this.backdrop.visible = isSideOn && forward.z < -0.5;
    this.earth.visible = isSideOn;
    this.floor.visible = !isSideOn;
    this.pillars.visible = this.hasPillars && !isSideOn;
  }

  /** Leaves out the pillars that would come between a camera and its target. */
  clearWayFor(actors: readonly Actor[]): void {
    const [target, reach, point] = [new Vector3(), new Vector3(), new Vector3()];
    this.blocked = new Set();
    this.placedAt = "";
    // No way can be cleared for a player, so they become studs that can be driven over.
    this.pillars.scale.y = actors.some(({ isLive }) => isLive) ? 0.06 : 1;
    for (const { trace, pullBack, onRail } of actors) {
      const stride = Math.ceil(trace.t.length / CLEARANCE_SAMPLES);
      for (let frame = 0; frame < trace.t.length; frame += stride) {
        // From the target, not the camera, so that pillars stay put while a slider moves.
        vectorAt(target, onRail ? trace.position : trace.target, frame);
        vectorAt(reach, trace.position, frame).sub(vectorAt(point, trace.followed, frame));
        reach.z += pullBack;
        for (let share = 0; share <= 1; share += 0.25) {
          this.block(point.copy(target).addScaledVector(reach, share));
        }
      }
    }
  }

  /** `origin` is the world position that is drawn at zero, on a corner of a tile. */
  moveTo(origin: Vector3, floorHeight: number): void {
    this.root.position.y = floorHeight - origin.y;
    const [tileX, tileZ] = [Math.round(origin.x / TILE), Math.round(origin.z / TILE)];
    if (this.placedAt === `${tileX} ${tileZ}`) return;
    this.placedAt = `${tileX} ${tileZ}`;

    const matrix = new Matrix4();
    let count = 0;
    for (let x = -REACH; x < REACH; x++) {
      for (let z = -REACH; z < REACH; z++) {
        if (this.blocked.has(`${tileX + x} ${tileZ + z}`)) continue;
        const height = 1.5 + (Math.abs((tileX + x) * 7 + (tileZ + z) * 13) % 4) * 0.7;
        matrix.makeScale(1, height, 1).setPosition((x + 0.5) * TILE, 0, (z + 0.5) * TILE);
        this.pillars.setMatrixAt(count++, matrix);
      }
    }
    this.pillars.count = count;
    this.pillars.instanceMatrix.needsUpdate = true;
  }

  /** Fades the far scenery out, starting beyond what a camera `distance` metres away looks at. */
  fadeBeyond(distance: number): void {
    this.fog.near = distance;
    this.fog.far = distance + (REACH - 2) * TILE;
  }

  private block({ x, z }: Vector3): void {
    const [tileX, tileZ] = [Math.floor(x / TILE), Math.floor(z / TILE)];
    const gap = Math.hypot(x - (tileX + 0.5) * TILE, z - (tileZ + 0.5) * TILE);
    if (gap < CLEARANCE) this.blocked.add(`${tileX} ${tileZ}`);
  }
}
