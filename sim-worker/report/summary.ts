import { STEP_SIZE } from "../../presets/built-in-scenarios";
import { GOAL_NAMES, type GoalName } from "../../presets/schema/goals";
import type { Preset } from "../../presets/schema/preset";
import type { Finding } from "../findings/finding";
import type { TuneView } from "../studies/tune/view";
import { GOAL_WORDS } from "../measure/goal-words";
import { DEFAULT_FPS } from "../scenario/run";
import { capitalised, counted, listInWords, withUnit } from "../../common/units";
import { html, type Content, type Markup } from "./html";
import { figure, note, status, type Status } from "./parts";

/** These are always shown, and the others only where they have a goal. */
const HEADLINES: GoalName[] = ["settleTime", "maxOvershoot", "maxLag"];

/** What a stable rig's figure reads as when it has none. */
const ENDLESS: Partial<Record<GoalName, string>> = { settleTime: "Never", maxLag: "Grows" };

export interface Verdict {
  kind: Status;
  words: string;
}

export function verdictOf(findings: Finding[]): Verdict {
  const tally = (["error", "warning"] as const).flatMap((kind) => {
    const count = findings.filter(({ severity }) => severity === kind).length;
    return count > 0 ? { kind, words: counted(count, kind) } : [];
  });
  const kind = tally.at(0)?.kind ?? "pass";
  const found = listInWords(tally.map(({ words }) => words)) || "nothing to fix";
  return { kind, words: `${kind === "error" ? "Fails" : "Passes"} the check, with ${found}` };
}

function tile({ goals }: Preset, view: TuneView, name: GoalName): Markup {
  const { noun, format } = GOAL_WORDS[name];
  const isLag = name === "maxLag";
  const value = isLag ? view.lag.metres : view.goalFigures[name];
  const missing = view.response.overshoot === null ? "Unstable" : ENDLESS[name];
  const [goal, isMissed] = [goals[name], view.missedGoals.includes(name)];
  return html`<div>
    <dt>${capitalised(noun)}${isLag && ` at ${withUnit(view.lag.speed, "m/s")}`}</dt>
    <dd class="value">${figure(value, format, missing)}</dd>
    <dd>
      ${
        goal === null
          ? "No goal"
          : status(
              isMissed ? "error" : "pass",
              `Goal ${format(goal)} ${isMissed ? "missed" : "met"}`,
            )
      }
    </dd>
  </div>`;
}

export function summary(preset: Preset, view: TuneView, verdicts: Verdict[]): Content {
  const withGoals = GOAL_NAMES.filter((name) => preset.goals[name] !== null);
  const names = [...new Set([...HEADLINES, ...withGoals])];
  return html`${preset.description && html`<p class="description" dir="auto">${preset.description}</p>`}
    ${verdicts.map(({ kind, words }) => html`<p class="verdict ${kind}">${status(kind, words)}</p>`)}
    <dl class="tiles">${names.map((name) => tile(preset, view, name))}</dl>
    ${note(
      `Measured on the follow stage's worst axis at ${DEFAULT_FPS} fps: the lag behind a steady target, and the rest on a ${STEP_SIZE} m step.`,
    )}`;
}
