// Generated from Camfeel's preset schema. To write it again: npm run generate
import { FLAG, VECTOR, degrees, limit, number, oneOf, perAxis, section, stage } from "./rules";

export const CAMERA_RULES = section({
  timestep: section({
    mode: oneOf("fixed", "frame"),
    hz: number(1, 10000),
    maxFrameDt: number(0.0001, 3600),
    interpolate: FLAG,
  }),
  follow: section({
    law: oneOf("spring", "lerp", "exponential", "interp-to", "smooth-damp"),
    solver: oneOf("exact", "semi-implicit-euler", "explicit-euler", "verlet", "rk4"),
    targetSampling: oneOf("linear", "hold"),
    dampingRatio: perAxis(0, 1000),
    stiffness: perAxis(1e-6, 1e8),
    feedForward: perAxis(0, 1),
    factor: perAxis(1e-6, 1),
    rate: perAxis(1e-6, 1e6),
    speed: perAxis(1e-6, 1e6),
    clamp: FLAG,
    smoothTime: perAxis(0.0001, 10000),
    maxSpeed: limit("hasMaxSpeed", 1e-6, 1e9),
    maxLag: limit("hasMaxLag", 0, 1e9),
    axes: oneOf("world", "heading"),
  }),
  heading: stage({
    source: oneOf("facing", "velocity"),
    dampingRatio: number(0, 1000),
    stiffness: number(1e-6, 1e8),
    minSpeed: number(0.001, 1e6),
  }),
  orbit: stage({
    minPitch: degrees(-90, 90),
    maxPitch: degrees(-90, 90),
  }),
  framing: section({
    pivot: VECTOR,
    offset: VECTOR,
    aimOffset: VECTOR,
    lookAhead: stage({
      time: perAxis(0, 60),
      smoothing: number(0, 600),
      maxDistance: number(0, 1e6),
    }),
    deadZone: stage({
      min: VECTOR,
      max: VECTOR,
    }),
    holdHeight: stage({
      rise: number(0, 1e6),
      fall: number(0, 1e6),
    }),
    bounds: stage({
      keep: oneOf("view", "camera"),
      min: VECTOR,
      max: VECTOR,
    }),
  }),
  collision: stage({
    radius: number(0, 1000),
    margin: number(0, 1000),
    pullInTime: number(0, 600),
    easeOutTime: number(0, 600),
  }),
  aim: stage({
    dampingRatio: number(0, 1000),
    stiffness: number(1e-6, 1e8),
  }),
  lens: section({
    projection: oneOf("perspective", "orthographic"),
    fov: degrees(1, 179),
    widenBy: degrees(0, 178),
    fullSpeed: number(0.001, 1e6),
    widenTime: number(0, 600),
    pixelsPerMetre: number(0.001, 1e6),
    designHeight: number(1, 100000),
    aspect: number(0.01, 100),
  }),
});
