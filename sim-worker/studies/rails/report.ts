import type { Preset } from "../../../presets/schema/preset";
import { tolerancesOf } from "../../../presets/schema/rail";
import { ArcTable, FINEST_ACCURACY } from "../../kernel/rail/arc-table";
import { pointsAlong, railJourney, requireRail } from "../../scenario/rail-config";
import type { VectorSeries } from "../../scenario/trace";
import type { Finding } from "../../findings/finding";
import { railFindings } from "../../findings/rail/findings";
import { checkJoints, type Joint } from "../../measure/rail/joints";

export interface RailReport {
  /** Metres and seconds. */
  length: number;
  duration: number;
  joints: Joint[];
  findings: Finding[];
  /** At equal distances, from start to end. */
  samples?: VectorSeries;
}

/** Lengths and samples come from the finest table, whatever accuracy the rail is ridden at. */
export function railReport({ preset, steps }: { preset: Preset; steps?: number }): RailReport {
  const rail = requireRail(preset.rail);
  const journey = railJourney(rail);
  const table = new ArcTable(journey.table.curve, FINEST_ACCURACY);
  const report = {
    length: table.length,
    duration: journey.config.duration,
    joints: checkJoints(journey, tolerancesOf(rail)),
    findings: railFindings(preset),
  };
  return steps === undefined ? report : { ...report, samples: pointsAlong(table, steps) };
}
