/** A check covers more than is on screen: every scenario, other screen shapes and other frame rates. */
import type { Subject } from "../../../presets/cameras";
import { PICTURE_GOAL_NAMES, PICTURE_GOALS, type PictureGoal } from "../../../presets/schema/goals";
import type { Scenario } from "../../../presets/schema/scenario";
import { onEachScreen } from "../../findings/picture/findings";
import { isWithin } from "../../measure/goals";
import { isStableRun } from "../../measure/stability";
import { DEFAULT_FPS, runScenario, type Run } from "../../scenario/run";
import { shownPicture } from "./shown-picture";

/** The run that does worst against a goal. */
export interface GoalVerdict {
  figure: number;
  scenario: string;
  aspect: number;
  met: boolean;
}

export interface ScreenSurvey {
  /** For each goal that is set. An unstable camera has none. */
  verdicts: Partial<Record<PictureGoal, GoalVerdict>>;
  inView: { scenario: string; aspect: number; share: number }[];
  /** Whether any scenario has something that could hide the target. */
  hasLevel: boolean;
}

/** The runs on which a check judges a scenario's picture. The one that Tune shows is first. */
function judgedRuns(subject: Subject, scenario: Scenario): Run[] {
  return (scenario.frames ? [undefined, DEFAULT_FPS] : [undefined]).flatMap((fps) =>
    onEachScreen(runScenario(subject, scenario, { fps }), subject),
  );
}

export function surveyScreens(subject: Subject): ScreenSurvey {
  const verdicts: ScreenSurvey["verdicts"] = {};
  const inView: ScreenSurvey["inView"] = [];
  let hasLevel = false;
  for (const scenario of subject.scenarios) {
    for (const run of judgedRuns(subject, scenario)) {
      hasLevel ||= run.level !== null;
      if (!isStableRun(run)) return { verdicts: {}, inView: [], hasLevel };
      const picture = shownPicture(run, subject);
      const where = { scenario: scenario.name, aspect: run.camera.lens.aspect };
      inView.push({ ...where, share: picture.inView });
      for (const goal of PICTURE_GOAL_NAMES) {
        const [figure, most] = [picture.shot[PICTURE_GOALS[goal]], subject.goals[goal]];
        if (most !== null && figure > (verdicts[goal]?.figure ?? -1))
          verdicts[goal] = { ...where, figure, met: isWithin(figure, most) };
      }
    }
  }
  return { verdicts, inView, hasLevel };
}
