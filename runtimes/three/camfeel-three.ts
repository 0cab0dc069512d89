// Puts Camfeel's camera on a three.js camera. MIT licence.
import {
  MathUtils,
  Matrix3,
  Quaternion,
  Raycaster,
  Vector3,
  type Intersection,
  type Layers,
  type Object3D,
  type OrthographicCamera,
  type PerspectiveCamera,
} from "three";
import { CameraRail, CameraRig, RigInput, type RigPose, type Sweep } from "./camfeel.js";

/** A model from glTF faces +Z, as does any object after `lookAt`. The rig's target faces −Z. */
const HALF_TURN = new Quaternion(0, 1, 0, 0);

/** three.js has no sphere cast, so rays run from the sphere's middle and from four sides of it. */
const RAYS = [
  [0, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A NaN that got into a running total would stay there for good. */
function finiteOr(value: number, fallback: number): number {
  return Number.isFinite(value) ? value : fallback;
}

export class CamfeelCamera {
  readonly rig: CameraRig;
  /** Set `grounded`, and `velocity` if you have it. The rest is filled in for you. */
  readonly input: RigInput = new RigInput();
  /** What the camera must not pass through. The target and its children are always ignored. */
  colliders: Object3D[] = [];
  /** Of those, only the ones in these layers count. */
  readonly collisionLayers: Layers;
  /** Leaves the camera alone, so that you can add shake to the pose and apply it yourself. */
  poseOnly: boolean = false;
  /** Set it if your target's nose points along its own +Z. */
  targetFacesPlusZ: boolean = false;
  /** The preset's rail, and the seconds along it. While `ridesRail` is set, it moves the camera. */
  rail: CameraRail | null = null;
  railTime: number = 0;
  ridesRail: boolean = false;
  /** How far to fade the character out, from 0 to 1, as the camera comes close to it. Only read it. */
  fade: number = 0;

  /** The last finite values of the running totals, which the game may also write. */
  private readonly sound = { lookYaw: 0, lookPitch: 0, railTime: 0 };
  /** Every shift so far, for a rail that is loaded later. */
  private readonly origin = new Vector3();
  private readonly raycaster = new Raycaster();
  private readonly hits: Intersection[] = [];
  private readonly vector = new Vector3();
  private readonly side = new Vector3();
  private readonly up = new Vector3();
  private readonly turn = new Quaternion();
  private readonly normalMatrix = new Matrix3();

  /** `preset` is the parsed preset.json. */
  constructor(
    readonly camera: PerspectiveCamera | OrthographicCamera,
    public target: Object3D,
    preset: unknown,
  ) {
    this.rig = new CameraRig(preset);
    this.rig.sweep = (sweep) => this.sweep(sweep);
    this.collisionLayers = this.raycaster.layers;
    this.ridesRail = this.takeRail(preset);
  }

  /** Radians to the left and upwards. */
  look(yawBy: number, pitchBy: number): void {
    this.input.lookYaw += finiteOr(yawBy, 0);
    this.input.lookPitch += finiteOr(pitchBy, 0);
  }

  /**
   * Call it after the target has moved, and just before rendering. It follows the target as it is
   * drawn, so if your physics has a fixed step, interpolate the target's object first.
   */
  update(dt: number): RigPose {
    const input = this.readTarget();
    let pose: RigPose;
    if (this.rail && this.ridesRail) {
      const time = finiteOr(this.railTime, this.sound.railTime) + finiteOr(dt, 0);
      this.railTime = this.sound.railTime = time;
      pose = this.rail.poseAt(time, input.position);
    } else {
      pose = this.rig.update(input, dt);
      input.lookPitch = pose.lookPitch;
    }
    this.fade = pose.fade;
    if (!this.poseOnly) this.apply(pose);
    return pose;
  }

  /** Call it after moving the target to a new place. */
  teleport(): void {
    this.rig.teleport(this.readTarget());
  }

  shiftOrigin(move: Vector3): void {
    if (!Number.isFinite(move.x + move.y + move.z)) return;
    this.origin.add(move);
    this.rig.shiftOrigin(move);
    this.rail?.shiftOrigin(move);
  }

  setPreset(preset: unknown): void {
    this.rig.setPreset(preset);
    this.takeRail(preset);
  }

  /** For live tuning: reloads the preset whenever the file changes. Returns a function that stops. */
  watch(url: string | URL, milliseconds: number = 300): () => void {
    let last = "";
    const poll = async (): Promise<void> => {
      const text = await (await fetch(url, { cache: "no-store" })).text();
      if (text !== last) this.setPreset(JSON.parse((last = text)));
    };
    const timer = setInterval(
      () => poll().catch((error) => console.warn(`Camfeel: ${error}`)),
      milliseconds,
    );
    return () => clearInterval(timer);
  }

  /** The pose is in world space, whatever the camera's parent. */
  apply({ position, rotation, lens }: RigPose): void {
    const { camera } = this;
    camera.position.copy(position);
    camera.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    if (camera.parent) {
      camera.quaternion.premultiply(camera.parent.getWorldQuaternion(this.turn).invert());
      camera.parent.worldToLocal(camera.position);
    }
    if ("isPerspectiveCamera" in camera) camera.fov = MathUtils.radToDeg(lens.fov);
    else if (lens.height > 0) camera.zoom = (camera.top - camera.bottom) / lens.height;
    camera.updateProjectionMatrix();
  }

  /** Returns whether the camera is meant to ride it. */
  private takeRail(preset: unknown): boolean {
    const { rail } = preset as { rail: { enabled: boolean; rider: string } };
    this.rail = rail.enabled ? new CameraRail(preset) : null;
    this.rail?.shiftOrigin(this.origin);
    return rail.enabled && rail.rider === "camera";
  }

  private readTarget(): RigInput {
    const { input, target, camera, turn, sound } = this;
    input.lookYaw = sound.lookYaw = finiteOr(input.lookYaw, sound.lookYaw);
    input.lookPitch = sound.lookPitch = finiteOr(input.lookPitch, sound.lookPitch);
    input.position.copy(target.getWorldPosition(this.vector));
    target.getWorldQuaternion(turn);
    input.rotation.copy(this.targetFacesPlusZ ? turn.multiply(HALF_TURN) : turn);
    const aspect =
      "isPerspectiveCamera" in camera
        ? camera.aspect
        : (camera.right - camera.left) / (camera.top - camera.bottom);
    // A canvas with no size has an aspect of 0 ÷ 0.
    input.aspect = finiteOr(aspect, input.aspect);
    return input;
  }

  /** With a physics engine, set `rig.sweep` to its sphere cast instead: it is exact, and faster. */
  private sweep(sweep: Sweep): boolean {
    if (this.colliders.length === 0) return false;
    const { raycaster, side, up, vector: normal, hits } = this;
    const { origin, direction } = raycaster.ray;
    direction.copy(sweep.direction);
    side.set(direction.z, 0, -direction.x);
    if (side.lengthSq() < 1e-9) side.set(1, 0, 0);
    up.crossVectors(direction, side.normalize());
    raycaster.far = sweep.length + 2 * sweep.radius;
    raycaster.camera = this.camera;
    sweep.distance = Infinity;
    for (const [across, above] of RAYS) {
      origin
        .copy(sweep.origin)
        .addScaledVector(side, across * sweep.radius)
        .addScaledVector(up, above * sweep.radius);
      hits.length = 0;
      const hit = raycaster.intersectObjects(this.colliders, true, hits).find(this.isSolid);
      if (!hit?.face) continue;
      normal
        .copy(hit.face.normal)
        .applyNormalMatrix(this.normalMatrix.getNormalMatrix(hit.object.matrixWorld));
      if (normal.dot(direction) > 0) normal.negate();
      // Where the sphere touches the plane that was hit, though never far from the hit itself.
      const height = -hit.point.sub(sweep.origin).dot(normal);
      const onPlane = (height - sweep.radius) / -normal.dot(direction);
      const distance = Math.max(0, onPlane, hit.distance - 2 * sweep.radius);
      if (distance >= sweep.distance) continue;
      sweep.distance = distance;
      sweep.normal.copy(normal);
    }
    return sweep.distance <= sweep.length;
  }

  private readonly isSolid = ({ object, face }: Intersection): boolean => {
    for (let each: Object3D | null = object; each; each = each.parent) {
      if (each === this.target) return false;
    }
    return Boolean(face);
  };
}
