/**
 * The sweep runs once between each two powers of two, and near the budget another run in that span
 * can break it. So a distance that is seen to shake is never shown inside the safe radius.
 */
export function safeRadiusGiven(swept: number | null, shakesAt: number | null): number | null {
  if (shakesAt === null) return swept;
  const spanStart = shakesAt < 1 ? 0 : 2 ** Math.floor(Math.log2(shakesAt));
  return Math.min(swept ?? Infinity, spanStart);
}
