import type { Subject } from "../../presets/cameras";
import { TOLERANCES, tolerancesOf } from "../../presets/schema/rail";
import type { Finding } from "../findings/finding";
import { CHECKS, type Joint } from "../measure/rail/joints";
import { railView } from "../studies/rails/view";
import { hasLength } from "../scenario/rail-config";
import {
  counted,
  formatLength,
  formatRoundedJump,
  formatSeconds,
  listInWords,
  withUnit,
} from "../../common/units";
import type { Content } from "./html";
import type { Section } from "./page";
import { note, status, table } from "./parts";
import { railShape } from "./rail-shape";
import { CAMERA, timeCharts, type Series } from "./time-chart";

/** A rail with more has only those that fail listed, up to this many. */
const MOST_JOINTS = 40;

function jointRow({ point, time, jumps, parametric, geometric, fails }: Joint): Content[] {
  return [
    point,
    formatSeconds(time),
    ...CHECKS.map((check) => formatRoundedJump(jumps[check], TOLERANCES[check].unit)),
    `C${parametric} G${geometric}`,
    fails ? status("error", `Fails on ${fails}`) : status("pass", "Passes"),
  ];
}

export function railSection(
  subject: Subject<"level" | "rail" | "scenarios">,
  findings: Finding[],
): Section | null {
  const { rail, scenarios } = subject;
  // A finding says so of a rail with no length.
  if (!rail || !hasLength(rail)) return null;
  const view = railView({ ...subject, scenario: scenarios[0] });
  const { length, duration, joints, jointCount } = view;
  const failing = joints.filter(({ fails }) => fails);
  const listed = jointCount > MOST_JOINTS ? failing.slice(0, MOST_JOINTS) : joints;
  const failures = CHECKS.reduce((sum, check) => sum + view.summary[check].failures, 0);
  const flagged = new Set([
    ...findings.flatMap(({ points }) => points ?? []),
    ...failing.map(({ point }) => point),
  ]);
  const camera = (values: Float64Array): Series[] => [{ ...CAMERA, t: view.trace.t, values }];
  const markers = failing.map(({ time, point }) => ({
    x: time,
    label: `Point ${point}`,
    isFault: true,
  }));
  const allowed = CHECKS.map((check) =>
    withUnit(tolerancesOf(rail)[check], TOLERANCES[check].unit),
  );
  const body = [
    note([
      `${formatLength(length)} in ${formatSeconds(duration)}, through ${counted(rail.points.length, "point")}, ridden by the ${rail.rider}.`,
      flagged.size > 0 &&
        " Rings mark the points at fault, or the worst of them if there are many.",
    ]),
    railShape(rail, view.drawing, flagged),
    timeCharts("one trip along the rail", [
      { title: "Speed", unit: "m/s", series: camera(view.speed), markers, minSpan: 0.1 },
      { title: "Acceleration", unit: "m/s²", series: camera(view.acceleration), minSpan: 0.1 },
    ]),
    listed.length > 0 &&
      table(
        "figures",
        [
          "Point",
          "Time",
          ...CHECKS.map((check) => TOLERANCES[check].label),
          "Continuity",
          "Verdict",
        ],
        listed.map(jointRow),
      ),
    jointCount > 0 &&
      note([
        `A joint passes with jumps of up to ${listInWords(allowed)}.`,
        listed.length < jointCount &&
          ` Of ${counted(jointCount, "joint")}, only those that fail are listed: ${listed.length} of ${withUnit(failures, "")}.`,
      ]),
  ];
  return { id: "rail", title: "Rail", body };
}
