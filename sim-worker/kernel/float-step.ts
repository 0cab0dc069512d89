/** The gap between neighbouring values at `value`: 2^(n − 23) or 2^(n − 52) in [2ⁿ, 2ⁿ⁺¹). */
export function floatStep(value: number, bits: 32 | 64): number {
  const [fractionBits, lowestExponent] = bits === 32 ? [23, -126] : [52, -1022];
  const size = Math.abs(value);
  const rough = Math.floor(Math.log2(size));
  // Just under a power of two, log2 can round up to it.
  const exponent = 2 ** rough > size ? rough - 1 : rough;
  return 2 ** (Math.max(lowestExponent, exponent) - fractionBits);
}
