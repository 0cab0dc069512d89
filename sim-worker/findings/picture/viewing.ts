import type { Camera } from "../../../presets/schema/camera";
import type { Scenario } from "../../../presets/schema/scenario";
import { pictureOf, type Picture, type Standards } from "../../measure/picture/picture";
import { DEFAULT_FPS, rerun, type Run } from "../../scenario/run";
import { edited, type Edit } from "../finding";

/** A run, with what the player sees of it. */
export interface Viewing {
  run: Run;
  picture: Picture;
  standards: Standards;
}

export function viewingOf(run: Run, { goals, world }: Standards): Viewing {
  const standards = { goals, world };
  return { run, picture: pictureOf(run, standards), standards };
}

/** The frame rate that a run must be given again. With none it takes its scenario's own frames, or 60. */
export function rateOf({ frames: { fps }, scenario }: Run): number | undefined {
  return fps === DEFAULT_FPS && !scenario.frames ? undefined : fps;
}

/** What the player would see with another camera, or in another scenario. */
export function whatIf({ run, standards }: Viewing, camera: Camera, scenario?: Scenario): Viewing {
  return viewingOf(rerun(run, camera, scenario), standards);
}

/** The first of some ever stronger edits that works. Each try is slow, so it strides and closes in. */
export function firstPassing<Each>(
  edits: Iterable<Each>,
  passes: (edit: Each) => boolean,
): Each | undefined {
  const all = [...edits];
  const works = (at: number): boolean => passes(all[at]);
  let [failing, passing] = [-1, 0];
  for (; passing < all.length && !works(passing); passing = 2 * passing + 1) failing = passing;
  if (passing >= all.length && (failing === all.length - 1 || !works((passing = all.length - 1))))
    return undefined;
  while (passing - failing > 1) {
    const middle = (failing + passing) >> 1;
    if (works(middle)) passing = middle;
    else failing = middle;
  }
  return all[passing];
}

/** The first that is seen to work in this one run. */
export function firstThatWorks(
  viewing: Viewing,
  edits: Iterable<Edit<Camera>>,
  isGone: (viewing: Viewing) => boolean,
): Edit<Camera> | undefined {
  return firstPassing(edits, (edit) => isGone(whatIf(viewing, edited(viewing.run.camera, edit))));
}
