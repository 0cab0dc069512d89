import type { DOMAttributes } from "svelte/elements";
import { isDrag, type EditorCamera, type Pixel } from "./editor-camera";

interface MapView {
  camera: () => EditorCamera;
  move: (camera: EditorCamera) => void;
  click: (at: Pixel) => void;
}

function pixelOf({ offsetX, offsetY }: MouseEvent): Pixel {
  return { x: offsetX, y: offsetY };
}

/** Handlers to spread on a map: a drag or the wheel moves its view, and a press that stays put is a click. */
export function mapGestures({ camera, move, click }: MapView): DOMAttributes<Element> {
  let press: { at: Pixel; hasMoved: boolean } | null = null;
  return {
    onpointerdown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      press = { at: pixelOf(event), hasMoved: false };
    },
    onpointermove(event) {
      const at = pixelOf(event);
      if (!press || !(press.hasMoved ||= isDrag(press.at, at))) return;
      move(camera().dragged(press.at, at, event));
      press.at = at;
    },
    onpointerup(event) {
      if (event.button === 0 && press && !press.hasMoved) click(pixelOf(event));
    },
    onlostpointercapture: () => (press = null),
    oncontextmenu: (event) => event.preventDefault(),
    onwheel(event) {
      event.preventDefault();
      move(camera().wheeled(event));
    },
  };
}
