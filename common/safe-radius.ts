/** The power of two at or below `distance`, from which floats are evenly spaced. 0 within a metre. */
export function spanStart(distance: number): number {
  return distance < 1 ? 0 : 2 ** Math.floor(Math.log2(distance));
}

/**
 * The sweep runs once between each two powers of two, and near the budget another run in that span
 * can break it. So a distance that is seen to shake is never shown inside the safe radius.
 */
export function safeRadiusGiven(swept: number | null, shakesAt: number | null): number | null {
  return shakesAt === null ? swept : Math.min(swept ?? Infinity, spanStart(shakesAt));
}
