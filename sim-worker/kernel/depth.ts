import { floatStep } from "./float-step";

export interface DepthBuffer {
  /** Metres. */
  near: number;
  far: number;
  format: "16-bit" | "24-bit" | "float32";
  reversed: boolean;
}

/** Metres between the closest two surfaces that the buffer tells apart, `z` metres away. */
export function depthGap({ near, far, format, reversed }: DepthBuffer, z: number): number {
  const metresPerDepth = (z * z * (far - near)) / (far * near);
  if (format !== "float32") return metresPerDepth / 2 ** (format === "16-bit" ? 16 : 24);
  const depth = (reversed ? near * (far - z) : far * (z - near)) / (z * (far - near));
  // Exactly 1 is the end of the range: the neighbour that counts is the one below it.
  return metresPerDepth * floatStep(Math.min(depth, 0.75), 32);
}
