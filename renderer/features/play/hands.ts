import type { Controls } from "../../../sim-worker/scenario/play/character";

/** Degrees that the view turns: for a pixel of mouse, and in a second at a stick's full tilt. */
const MOUSE_TURN = 0.25;
const STICK_YAW = 200;
const STICK_PITCH = 120;

/** A stick at rest strays by about this much. */
const STICK_DEAD_ZONE = 0.15;

/** By their place on the keyboard, so that they are the same keys in any layout. */
const KEYS = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  forward: ["KeyW", "ArrowUp"],
  back: ["KeyS", "ArrowDown"],
  action: ["Space"],
  lookLeft: ["KeyJ", "KeyQ"],
  lookRight: ["KeyL", "KeyE"],
  lookUp: ["KeyI"],
  lookDown: ["KeyK"],
};

/** Buttons in a gamepad's standard mapping. */
const PAD = { action: 0, brake: 6, throttle: 7, record: 9, left: 14, right: 15 };

function stick(x = 0, y = 0): [number, number] {
  const tilt = Math.hypot(x, y);
  if (tilt < STICK_DEAD_ZONE) return [0, 0];
  const scale = Math.min(1, (tilt - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE)) / tilt;
  return [x * scale, -y * scale];
}

/** Keyboard, mouse and gamepad, read as one set of controls. */
export class Hands {
  private readonly held = new Set<string>();
  /** Pressed since the last frame, so that a tap between two frames still counts. */
  private readonly tapped = new Set<string>();
  private dragX = 0;
  private dragY = 0;
  private wasRecordPressed = false;

  constructor(private readonly onRecordButton: () => void) {}

  /** Returns whether the key is one that drives. */
  setKey(code: string, isDown: boolean): boolean {
    if (!Object.values(KEYS).flat().includes(code)) return false;
    if (!isDown) return this.held.delete(code);
    this.held.add(code);
    this.tapped.add(code);
    return true;
  }

  releaseKeys(): void {
    this.held.clear();
  }

  drag(x: number, y: number): void {
    this.dragX += x;
    this.dragY += y;
  }

  read(seconds: number): Controls {
    const key = (name: keyof typeof KEYS): number =>
      Number(KEYS[name].some((code) => this.held.has(code) || this.tapped.has(code)));
    const pad = navigator.getGamepads?.().find((each) => each?.connected);
    const button = (name: keyof typeof PAD): number => pad?.buttons[PAD[name]]?.value ?? 0;
    const [right, forward] = stick(pad?.axes[0], pad?.axes[1]);
    const [lookRight, lookUp] = stick(pad?.axes[2], pad?.axes[3]);
    const limited = (value: number): number => Math.min(1, Math.max(-1, value));
    const controls: Controls = {
      right: limited(right + key("right") - key("left") + button("right") - button("left")),
      forward: limited(
        forward + key("forward") - key("back") + button("throttle") - button("brake"),
      ),
      action: key("action") + button("action") > 0.5,
      yawBy:
        (key("lookLeft") - key("lookRight") - lookRight) * STICK_YAW * seconds -
        this.dragX * MOUSE_TURN,
      pitchBy:
        (key("lookUp") - key("lookDown") + lookUp) * STICK_PITCH * seconds -
        this.dragY * MOUSE_TURN,
    };
    this.dragX = this.dragY = 0;
    this.tapped.clear();
    const isRecordPressed = button("record") > 0.5;
    if (isRecordPressed && !this.wasRecordPressed) this.onRecordButton();
    this.wasRecordPressed = isRecordPressed;
    return controls;
  }
}
