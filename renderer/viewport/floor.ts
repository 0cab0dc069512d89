import { Color, Mesh, PlaneGeometry, ShaderMaterial, UniformsLib, UniformsUtils } from "three";
import { theme } from "../app/theme.svelte";

const VERTEX = /* glsl */ `
  #include <fog_pars_vertex>
  varying vec2 ground;
  void main() {
    ground = position.xz;
    vec4 mvPosition = modelViewMatrix * vec4(position, 1.0);
    gl_Position = projectionMatrix * mvPosition;
    #include <fog_vertex>
  }`;

// Lines are worked out for each pixel, so they stay smooth with no antialiasing to pay for.
const FRAGMENT = /* glsl */ `
  #include <fog_pars_fragment>
  uniform vec3 floorColor;
  uniform vec3 gridColor;
  varying vec2 ground;
  float lines(vec2 cell, vec2 pixel) {
    vec2 cover = 1.0 - min(abs(fract(cell - 0.5) - 0.5) / pixel, 1.0);
    cover *= clamp(1.0 - 3.0 * pixel, 0.0, 1.0);
    return max(cover.x, cover.y);
  }
  void main() {
    vec2 pixel = fwidth(ground);
    float ink = max(0.4 * lines(ground, pixel), lines(ground / 4.0, pixel / 4.0));
    gl_FragColor = vec4(mix(floorColor, gridColor, ink), 1.0);
    #include <fog_fragment>
  }`;

/** A level floor with a line every metre, and a heavier one every four. */
export class Floor {
  private readonly colors = {
    floorColor: { value: new Color() },
    gridColor: { value: new Color() },
  };
  readonly root: Mesh;

  constructor(width: number) {
    const material = new ShaderMaterial({
      uniforms: { ...UniformsUtils.clone(UniformsLib.fog), ...this.colors },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      fog: true,
      // Drawn first and never hiding anything, so that a path below the floor still shows.
      depthWrite: false,
    });
    this.root = new Mesh(new PlaneGeometry(width, width, 8, 8).rotateX(-Math.PI / 2), material);
    this.root.renderOrder = -1;
  }

  /** The shader writes these as they are, so they stay in the screen's colour space. */
  paint(): void {
    this.colors.floorColor.value.set(theme.color("--scene-floor")).convertLinearToSRGB();
    this.colors.gridColor.value.set(theme.color("--scene-grid")).convertLinearToSRGB();
  }
}
