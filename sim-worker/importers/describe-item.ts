/** Stateless, so the dialog and the command share it. */
import { formatLength, formatNumber, formatSeconds, withUnit } from "../units";
import type { ItemSummary } from "./import-file";

export function describeItem(item: ItemSummary): string {
  if ("closed" in item) return `${formatLength(item.length)}, ${item.closed ? "closed" : "open"}`;
  const count = formatNumber(item.count);
  if ("meanMs" in item)
    return `${count} frames, mean ${withUnit(item.meanMs, "ms")}, longest ${withUnit(item.maxMs, "ms")}`;
  return `${count} samples, ${formatSeconds(item.duration)}, ${formatLength(item.length)}`;
}
