import { WebGLRenderer } from "three";

/** Whether WebGL runs on the processor, where antialiasing costs more than the whole scene. */
function rendersInSoftware(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  if (!context) throw new Error("WebGL 2 is not available");
  const about = context.getExtension("WEBGL_debug_renderer_info");
  const name = String(context.getParameter(about?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

let inSoftware: boolean | undefined;

/** Throws where there is no WebGL. */
export function rendererOn(canvas: HTMLCanvasElement): WebGLRenderer {
  inSoftware ??= rendersInSoftware();
  return new WebGLRenderer({ canvas, antialias: !inSoftware });
}
