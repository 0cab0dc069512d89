/** The last part of an audit: adds the places up. */
import { FAULTS, type Fault } from "../../measure/picture/faults";
import { yawsOf } from "./scenes";
import type { AuditSubject } from "./site";
import type { Survey } from "./survey";
import type { Outcome } from "./try-places";
import { countBits, POP_SPAN } from "./words";
import { worstSpots, type WorstSpot } from "./worst";

export interface Summary {
  directions: number;
  /** Square metres of floor. */
  area: number;
  /** Of the floor and the directions, each place counting for its area. */
  share: Record<Fault, number>;
  walks: number;
  pops: number;
  /** Pops in `POP_SPAN`, each place's walks counting for its area. */
  popRate: number;
  worst: WorstSpot[];
}

export interface Audit extends Survey, Summary {
  /** One for each place. */
  outcomes: Outcome[];
}

export function auditResult(
  request: AuditSubject & { survey: Survey; outcomes: Outcome[] },
): Summary {
  const { camera, survey, outcomes } = request;
  const { places } = survey;
  const directions = yawsOf(camera, survey).length;
  const overFloor = (value: (outcome: Outcome) => number): number =>
    outcomes.reduce((sum, outcome, at) => sum + places[at].area * value(outcome), 0);
  const area = overFloor(() => 1);
  const share = { offScreen: 0, hidden: 0, tooClose: 0, clipped: 0 };
  for (const fault of FAULTS)
    share[fault] = overFloor((outcome) => countBits(outcome[fault])) / directions / area;
  return {
    directions,
    area,
    share,
    walks: places.reduce((sum, { routes }) => sum + routes.length, 0),
    pops: outcomes.reduce((sum, { pops }) => sum + pops, 0),
    popRate:
      (POP_SPAN * overFloor(({ pops }) => pops)) / (overFloor(({ seconds }) => seconds) || 1),
    worst: worstSpots(request, survey, outcomes),
  };
}
