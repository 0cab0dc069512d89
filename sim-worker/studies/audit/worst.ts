/** Picks the spots to list, so that they tell of different faults at different places. */
import type { Triple } from "../../../presets/schema/field";
import { spotAt, type Spot } from "./spots";
import type { AuditSubject } from "./site";
import type { Survey } from "./survey";
import type { Outcome } from "./try-places";
import { AUDIT_FAULTS, sizeOf, type AuditFault } from "./words";

const MOST_SPOTS = 10;

/** Metres between two spots. */
const APART = 4;

/** Places that are looked at for each spot, to find one that blames something new. */
const LOOKS = 12;

export interface WorstSpot extends Spot {
  fault: AuditFault;
  /** The index of its place. */
  place: number;
}

function gap(a: Triple, b: Triple): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

/** The faults take turns, each giving its worst place that is away from those already taken. */
export function worstSpots(
  subject: AuditSubject,
  survey: Survey,
  outcomes: Outcome[],
): WorstSpot[] {
  const { places } = survey;
  const taken: WorstSpot[] = [];
  const pickerFor = (fault: AuditFault): ((apart: number) => WorstSpot | undefined) => {
    const sizes = outcomes.map((outcome) => sizeOf(outcome, fault));
    const ranked = [...sizes.keys()].filter((at) => sizes[at]).sort((a, b) => sizes[b] - sizes[a]);
    const known = new Map<number, WorstSpot>();
    const spotOf = (at: number): WorstSpot => ({
      ...spotAt({ ...subject, place: places[at], outcome: outcomes[at], fault }),
      fault,
      place: at,
    });
    return (apart) => {
      const seen: WorstSpot[] = [];
      for (const at of ranked) {
        const position = fault === "pop" ? outcomes[at].poppedAt : places[at].position;
        if ([...taken, ...seen].some((other) => gap(position, other.position) < apart)) continue;
        const spot = known.get(at) ?? spotOf(at);
        known.set(at, spot);
        if (!taken.some((other) => other.fault === fault && other.blame === spot.blame))
          return spot;
        if (seen.push(spot) === LOOKS) break;
      }
      return seen[0];
    };
  };

  const pickers = AUDIT_FAULTS.map(pickerFor);
  for (let round = 0; round < MOST_SPOTS; round++) {
    for (const pick of pickers) {
      if (taken.length === MOST_SPOTS) break;
      // No fault goes unlisted, even if its only place is another's.
      const spot = pick(APART) ?? (round === 0 ? (pick(0.1) ?? pick(0)) : undefined);
      if (spot) taken.push(spot);
    }
  }
  const rank = ({ fault }: WorstSpot): number => AUDIT_FAULTS.indexOf(fault);
  return taken.sort((a, b) => rank(a) - rank(b) || b.size - a.size);
}
