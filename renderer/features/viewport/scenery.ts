import {
  BackSide,
  BoxGeometry,
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  type Scene,
  type Vector3,
} from "three";
import { theme } from "../../ui/theme.svelte";
import { gridPlane } from "./floor";

/** Metres. The scenery repeats at this distance, so it can follow the camera. */
export const TILE = 8;

/** Tiles from the middle to the edge of what is drawn. */
const REACH = 7;

/** Metres. */
const EARTH_DEPTH = 200;

/** An endless gridded floor, which gives the eye something to judge motion by. */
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
  private isGround = true;

  constructor(private readonly scene: Scene) {
    const sun = new DirectionalLight(0xffffff, 1.5);
    sun.position.set(-3, 6, 4);
    this.backdrop.rotation.x = Math.PI / 2;
    this.backdrop.position.z = -TILE;
    this.backdrop.material.fog = false;
    this.earth.renderOrder = -0.5;
    this.root.add(this.floor, this.earth);
    scene.add(this.backdrop);
    scene.add(this.root, sun, new HemisphereLight(0xffffff, 0x8890a0, 1.9));
    scene.fog = this.fog;
  }

  /** Under a level the floor holds nobody up, so it is only lines in the sky. */
  paint(isGround: boolean): void {
    this.isGround = isGround;
    this.scene.background = new Color(theme.color("--scene-sky"));
    this.fog.color.set(theme.color("--scene-sky"));
    if (isGround) this.floor.material.paint();
    else this.floor.material.paint("--scene-sky", "--scene-backdrop");
    this.backdrop.material.paint("--scene-sky", "--scene-backdrop");
    this.earth.material.color.set(theme.color("--scene-earth"));
  }

  /** For one pane. A flat view that is nearly level is side on. */
  seenBy(isFlat: boolean, forward: Vector3): void {
    const isSideOn = isFlat && Math.abs(forward.y) < 0.2;
    this.backdrop.visible = isSideOn && forward.z < -0.5;
    this.earth.visible = isSideOn && this.isGround;
    this.floor.visible = !isSideOn;
  }

  /** `origin` is the world position that is drawn at zero, on a corner of a tile. */
  moveTo(origin: Vector3, floorHeight: number): void {
    this.root.position.y = floorHeight - origin.y;
  }

  /** Fades the far scenery out, starting beyond what a camera `distance` metres away looks at. */
  fadeBeyond(distance: number): void {
    this.fog.near = distance;
    this.fog.far = distance + (REACH - 2) * TILE;
  }
}
